"""The result message for friends, and what the app says of the ones that are pasted in."""

from PySide6.QtCore import QLocale

from desktop import PRODUCT
from desktop.games import GAMES
from desktop.records import Slot
from desktop.records.dailies import codes
from desktop.records.dailies.boards import Acceptance, Receipt
from desktop.records.dailies.codes import Refusal, Result
from desktop.ui.formats import date_text
from desktop.ui.i18n import tr


def summary(result: Result) -> str:
    """The message to copy into a chat. It gives away no card, die, bid or role."""
    assert result.slot.day
    kind = GAMES[result.slot.game]
    title = tr("{product} Daily · {daily} · {day}").format(
        product=PRODUCT,
        daily=kind.daily_name(result.slot.mode),
        day=date_text(result.slot.day, "long"),
    )
    marks = kind.parts.narrator.daily_marks(result.hands)
    score = tr("Score: {score}").format(score=kind.points_text(result.score))
    return f"{title}\n{marks} {score}\n{codes.write_code(result)}"


def friend_name(name: str) -> str:
    return name or tr("A friend")


def answers(receipts: list[Receipt]) -> list[tuple[str, str]]:
    """A line and its tone for each outcome and board, refusals first."""
    names: dict[tuple[Acceptance | Refusal, Slot | None], list[str]] = {}
    for receipt in sorted(receipts, key=lambda receipt: isinstance(receipt.outcome, Acceptance)):
        result = receipt.result
        group = names.setdefault((receipt.outcome, result.slot if result else None), [])
        group.append(friend_name(result.name if result else ""))
    return [
        (_answer(outcome, slot, group), "good" if isinstance(outcome, Acceptance) else "bad")
        for (outcome, slot), group in names.items()
    ]


def _answer(outcome: Acceptance | Refusal, slot: Slot | None, names: list[str]) -> str:
    text = _pattern(outcome)
    if not slot or not slot.day:
        return text
    listed = QLocale().createSeparatedList(names)
    return text.format(
        names=listed, daily=GAMES[slot.game].daily_name(slot.mode), day=date_text(slot.day, "long")
    )


def _pattern(outcome: Acceptance | Refusal) -> str:
    return {
        Acceptance.ADDED: tr("Added to {daily}, {day}: {names}"),
        Acceptance.HELD: tr("Held until {day}, for {daily}: {names}"),
        Acceptance.ALREADY_THERE: tr("Already on {daily}, {day}: {names}"),
        Refusal.TOO_LONG: tr("That text is too long. Paste up to {limit} characters.").format(
            limit=codes.LONGEST_PASTE
        ),
        Refusal.TOO_MANY: tr("That is too many codes. Paste up to {limit} at a time.").format(
            limit=codes.MOST_CODES
        ),
        Refusal.NO_CODE: tr("There is no result code on the clipboard. Copy a friend’s message."),
        Refusal.CUT_SHORT: tr("Part of a code is missing. Copy the whole message."),
        Refusal.DAMAGED: tr("A code was changed on its way here. Ask for it again."),
        Refusal.NEWER_FORMAT: tr("A code comes from a newer version. Update the app to read it."),
        Refusal.AGAINST_THE_RULES: tr("A code was refused: its moves are not a game by the rules."),
        Refusal.NOT_THE_BOTS: tr("Refused, as the bots would not make those moves: {names}"),
        Refusal.FAR_FUTURE: tr("Refused, as {day} has not begun anywhere: {names}"),
    }[outcome]
