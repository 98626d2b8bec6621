"""What became of each pasted challenge, in words."""

from collections.abc import Iterable

from desktop.records.challenges.exchange import Acceptance, Receipt
from desktop.records.codes.sealing import Refusal
from desktop.table.seating import unavailable_text
from desktop.table.text.codes import unreadable_texts
from desktop.table.text.matches import friend_name
from desktop.ui.i18n import tr


def answers(receipts: Iterable[Receipt]) -> list[tuple[str, str]]:
    """A line and its tone for each, refusals first, and no line twice."""
    lines = (
        (
            _pattern(outcome).format(name=friend_name(challenge.name if challenge else "")),
            "good" if isinstance(outcome, Acceptance) else "bad",
        )
        for outcome, challenge in receipts
    )
    return sorted(dict.fromkeys(lines), key=lambda line: line[1])


def _pattern(outcome: Acceptance | Refusal) -> str:
    patterns: dict[Acceptance | Refusal, str] = {
        Acceptance.ADDED: tr("Added: a code from {name}."),
        Acceptance.ALREADY_THERE: tr("You already have this code from {name}."),
        Acceptance.OWN: tr("That is your own code. Send it to a friend, and paste their answer."),
        Refusal.NO_CODE: tr("There is no challenge on the clipboard. Copy a friend’s message."),
        Refusal.OTHER_FORMAT: tr("A code is the result of a Daily. Paste it by itself."),
        Refusal.NO_ENGINE: unavailable_text(),
        Refusal.OTHER_OPPONENTS: tr(
            "{name} played against the opponents of another version of the app. Once you both have"
            " the latest, ask for a new challenge."
        ),
        Refusal.NOT_THE_BOTS: tr(
            "The code from {name} was refused: the opponents here would not make its moves. Check"
            " that you both have the same version of the app."
        ),
        Refusal.OTHER_PROCESSOR: tr(
            "The code from {name} was refused: an opponent here chose another move. The strongest"
            " ones can, very rarely, differ between computers; or else the code was altered. Ask"
            " for a new challenge."
        ),
        Refusal.STILL_TO_PLAY: tr(
            "The code from {name} has deals of a Daily or a match that you have yet to finish."
            " Finish that, then paste it again."
        ),
    }
    return (patterns | unreadable_texts())[outcome]
