"""Hints: the coach's choice, and then the other moves that are no mistake."""

from typing import NamedTuple

from ai.bots import MASTER, Unavailable
from ai.cancel import Cancel
from ai.coach.advisor import can_judge, plain_moves
from ai.coach.analysis import analyse
from ai.coach.reasons import Explanation, Merit
from ai.coach.why import merit_of
from ai.doudizhu.endings.solver import TooHard
from ai.estimate import Against, names_at
from core import Move, View


class Hint(NamedTuple):
    move: Move
    merit: Explanation[Merit] | None  # None unless `can_judge`


def hints(view: View, against: Against = MASTER, cancel: Cancel | None = None) -> list[Move]:
    """The sensible moves at this table, best first; none unless the seat is to act.

    Where the Master cannot be loaded or cannot tell, they are those of the level below it.
    """
    coached, legal = can_judge(view), view.legal_moves()
    against = names_at(view, against)
    if len(legal) <= 1:
        return list(legal)
    if not coached:
        return plain_moves(view)
    try:
        return analyse(view, against, cancel).sensible_moves()
    except (Unavailable, TooHard):
        return plain_moves(view)


def advise(view: View, against: Against = MASTER, cancel: Cancel | None = None) -> list[Hint]:
    """The hints, each with its reason."""
    return [hint_for(view, move, against) for move in hints(view, against, cancel)]


def hint_for(view: View, move: Move, against: Against = MASTER) -> Hint:
    """One of the `hints` with its reason, which at cards takes play-outs of its own."""
    return Hint(move, merit_of(view, move, against) if can_judge(view) else None)
