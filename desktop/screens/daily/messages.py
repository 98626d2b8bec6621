"""The result message for friends, and what the app says of the ones that are pasted in."""

from desktop import PRODUCT
from desktop.games import GAMES
from desktop.records import Slot
from desktop.records.codes.sealing import Refusal
from desktop.records.dailies import codes
from desktop.records.dailies.boards import Acceptance, Receipt
from desktop.records.dailies.codes import Result
from desktop.table.text.codes import unreadable_texts
from desktop.table.text.matches import friend_name
from desktop.ui.formats import date_text, names_text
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
    listed = names_text(names)
    return text.format(
        names=listed, daily=GAMES[slot.game].daily_name(slot.mode), day=date_text(slot.day, "long")
    )


def _pattern(outcome: Acceptance | Refusal) -> str:
    patterns: dict[Acceptance | Refusal, str] = {
        Acceptance.ADDED: tr("Added to {daily}, {day}: {names}"),
        Acceptance.HELD: tr("Held until {day}, for {daily}: {names}"),
        Acceptance.ALREADY_THERE: tr("Already on {daily}, {day}: {names}"),
        Refusal.NO_CODE: tr("There is no result code on the clipboard. Copy a friend’s message."),
        Refusal.OTHER_FORMAT: tr("A code is a challenge. Paste it by itself."),
        Refusal.NOT_THE_BOTS: tr("Refused, as the bots would not make those moves: {names}"),
        Refusal.FAR_FUTURE: tr("Refused, as {day} has not begun anywhere: {names}"),
    }
    return (patterns | unreadable_texts())[outcome]
