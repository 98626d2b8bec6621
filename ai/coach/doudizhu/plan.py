"""How the better move wins, play by play, where a player could have planned it from the cards."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.playouts import Laid, PlayOut
from core.doudizhu import ACE, TWO, Move, Play, View

SAME_PLAYS, SAME_ORDER = 0.5, 0.25  # of the wins that a plan is drawn from
LONGEST = 6  # plays
EASILY_FED = 2  # cards, of a partner whom a plan can count on

T = TypeVar("T", bound=Hashable)


class Role(Enum):
    """Each value marks the play in a written plan."""

    LEADS = ">"
    WINS = "^"  # the lead, on someone else's play
    FOLLOWS = "+"  # and is topped


class Step(NamedTuple):
    role: Role
    play: Play


class Plan(NamedTuple):
    """The seat's plays after a move, and who then goes out."""

    steps: tuple[Step, ...]
    finisher: int

    @classmethod
    def of(cls, line: PlayOut) -> "Plan":
        def role(laid: Laid) -> Role:
            if laid.leads:
                return Role.LEADS
            return Role.WINS if laid.topped_by is None else Role.FOLLOWS

        steps = (Step(role(it), it.play) for it in line.own_plays() if it.turn)
        return cls(tuple(steps), line.last.seat)

    @property
    def plays(self) -> list[Play]:
        return [it.play for it in self.steps]

    @property
    def outline(self) -> Hashable:
        """The same in any order, and with any spares."""
        return self.finisher, *sorted(map(facts.body_of, self.plays))

    def comes_off(self, line: PlayOut) -> int | None:
        return line.last.turn if Plan.of(line).outline == self.outline else None

    def is_sound(self, view: View, move: Move) -> bool:
        """Whether the cards bear it out, and it does not just hope that the others pass."""
        if view.wild is not None and view.unseen[view.wild]:
            return False  # nearly any play could then be topped
        steps = list(self.steps)
        if isinstance(move, Play):
            steps.insert(0, Step(Role.FOLLOWS if view.standing else Role.LEADS, move))
        is_fed = view.counts[self.finisher] <= EASILY_FED and steps[-1].role is Role.LEADS
        if self.finisher != view.seat and not is_fed:
            return False
        return all(_leads_on(view, *pair, pair[1] is steps[-1]) for pair in pairwise(steps))

    def __str__(self) -> str:
        return " ".join(f"{role.value}{play}" for role, play in self.steps)


def usual_plan(wins: Sequence[PlayOut]) -> Plan | None:
    """Of these lines of one move, if it is short and sound."""
    if not (plans := [Plan.of(it) for it in wins]):
        return None
    outline, alike = _commonest(it.outline for it in plans)
    if alike < SAME_PLAYS * len(plans):
        return None
    view, move = wins[0].view, wins[0].moves[0]
    orders = Counter(it for it in plans if it.outline == outline).most_common()
    usual = (it for it, same in orders if same >= SAME_ORDER * len(plans))
    short = (it for it in usual if 0 < len(it.steps) <= LONGEST)
    return next((it for it in short if it.is_sound(view, move)), None)


def _leads_on(view: View, step: Step, then: Step, is_last: bool) -> bool:
    """A play keeps or wins the lead only if few could top it. A lost lead is won back in kind."""
    if then.role is Role.LEADS:
        is_wasted = step.role is Role.LEADS and step.play.rank > TWO  # a joker, if it is topped
        return len(facts.toppers(view, step.play)) <= (0 if is_wasted else facts.FEW_TOPPERS)
    if step.role is Role.LEADS and not then.play.beats(step.play, view.wild):
        return False
    if then.role is Role.FOLLOWS:
        return then.play.rank < ACE
    return is_last or facts.is_hard_to_top(view, then.play)


def _commonest(items: Iterable[T]) -> tuple[T, int]:
    return Counter(items).most_common(1)[0]
