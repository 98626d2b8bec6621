"""The Dailies in sentences."""

from datetime import date

from desktop.games import GAMES
from desktop.records import DAILY_MODES, Slot
from desktop.records.dailies import Status
from desktop.ui.formats import day_text, signed
from desktop.ui.i18n import tr


def short_day(day: date) -> str:
    return day_text(day, tr("d MMMM yyyy", "a date, as a Qt pattern"))


def daily_name(slot: Slot) -> str:
    game = GAMES[slot.game]
    if len(DAILY_MODES[slot.game]) == 1:
        return game.title()
    return tr("{game}, {level}").format(game=game.title(), level=game.mode_name(slot.mode))


def score_text(game: str, score: int) -> str:
    """Dice scores are never negative, and so carry no sign."""
    return str(score) if game == "dice" else signed(score)


def status_name(status: Status) -> str:
    return {
        Status.LOCKED: tr("Locked"),
        Status.OPEN: tr("To play"),
        Status.BEGUN: tr("In progress"),
        Status.DONE: tr("Done"),
        Status.MISSED: tr("Not played"),
        Status.PRACTISED: tr("Practised"),
    }[status]


def streak_text(days: int) -> str:
    return tr("%n-day streak", "", days) if days else tr("No streak yet")
