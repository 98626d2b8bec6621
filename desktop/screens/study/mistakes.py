"""The mistakes of a review: going from one to the next, and offering them as questions."""

from collections.abc import Sequence, Set

from ai.coach import Decision
from desktop.shell.settings import Setting
from desktop.ui.i18n import tr

ASK_FIRST = Setting("ask_first", False)  # whether a mistake opens with its answer hidden


def costliest(mistakes: Sequence[Decision]) -> int:
    return max(mistakes, key=lambda made: made.verdict.given_away).turn.number


def neighbour(mistakes: Sequence[Decision], here: float, way: int) -> int | None:
    """The turn of the next other mistake (`way` 1) or of the one before (-1), going round."""
    turns = [made.turn.number for made in mistakes if made.turn.number != here][::way]
    return next((turn for turn in turns if (turn - here) * way > 0), turns[0] if turns else None)


def tally_sentences(mistakes: Sequence[Decision], here: float, seen: Set[float]) -> list[str]:
    """How many there were, whether the costliest is on the board, and how many are not `seen`."""
    turns = [made.turn.number for made in mistakes]
    count = {
        0: tr("No mistakes."),
        1: tr("One mistake."),
        2: tr("Two mistakes."),
        3: tr("Three mistakes."),
        4: tr("Four mistakes."),
        5: tr("Five mistakes."),
    }.get(len(turns)) or tr("{count} mistakes.").format(count=len(turns))
    if here not in turns:
        return [count]
    if len(turns) == 1:
        return [count, tr("Here it is.")]
    if not (unseen := len({*turns} - seen)):
        return [count, tr("You have seen them all.")]
    if here == costliest(mistakes):
        return [count, tr("This one cost the most.")]
    return [count, tr("Still to see: {count}.").format(count=unseen)]


class Questions:
    """Which turns have their answer hidden."""

    def __init__(self) -> None:
        self.retried: int | None = None  # the turn of "Try it again"
        self.solved: int | None = None  # the turn that has just been answered well
        self._answered: set[int] = set()

    def hides(self, turn: int, decision: Decision | None, ask_first: bool) -> bool:
        is_mistake = decision is not None and decision.verdict.grade.is_mistake
        return turn == self.retried or (ask_first and is_mistake and turn not in self._answered)

    def close(self, turn: int, *, solved: bool = False) -> None:
        self._answered.add(turn)
        self.retried, self.solved = None, turn if solved else None

    def move_on(self) -> None:
        self.retried = self.solved = None
