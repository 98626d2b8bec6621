"""An idea's record in the player's own games, in words."""

from desktop.records.learning.ideas import IdeaTally
from desktop.ui.i18n import tr


def evidence_text(tally: IdeaTally, games: int) -> str:
    """The figures are those of the statistics."""
    text = tr("In {games} it came up {times}, and you missed it {misses}.")
    times, misses = _times_text(tally.came_up), _times_text(len(tally.misses))
    return text.format(games=games_text(games), times=times, misses=misses)


def games_text(count: int) -> str:
    if count == 1:
        return tr("your last reviewed game")
    return tr("your last {count} reviewed games").format(count=count)


def _times_text(count: int) -> str:
    return tr("once", "one time") if count == 1 else tr("{count} times").format(count=count)
