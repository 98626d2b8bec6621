"""What a decision cost, and whether that is enough to call it a mistake."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from ai.bots import game_of
from ai.cancel import Cancel
from ai.ratings import estimates, master
from core import Move, View, dice, doudizhu

EDITION = 2  # raise it when a Master or the grading changes: kept reviews are then made afresh

# Fixed seeds, so that a grade depends on the view and the move and on nothing else.
FIRST_SEED, SECOND_SEED = 1, 2
SECOND_EFFORT = 3
NOISE = 2  # standard errors
MIXED_IN = 0.05  # a dice move that the Master makes at least this often is part of good play
BIDDING_STAKE = 4  # before there is a stake: the landlord's at the middle bid


class Grade(Enum):
    FORCED = "forced"
    BEST = "best"
    FINE = "fine"
    SLIP = "slip"
    BLUNDER = "blunder"

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.SLIP, Grade.BLUNDER)

    @property
    def is_blunder(self) -> bool:
        return self is Grade.BLUNDER


class Scale(NamedTuple):
    """The least cost of each grade: in points at dice, and in stakes at cards."""

    fine: float
    slip: float
    blunder: float


# A die is worth about 40 points, and a stake is half the swing from losing to winning.
SCALES = {"dice": Scale(0.5, 5, 15), "doudizhu": Scale(0.01, 0.15, 0.45)}


class Option(NamedTuple):
    move: Move
    points: float
    win_chance: float


@dataclass(frozen=True)
class Verdict:
    grade: Grade
    played: Option
    best: Option
    cost: float = 0.0  # in game points; none for a gap within the noise, or a move mixed in
    stake: int = 1  # what the cost is measured against
    mixed_in: bool = False
    odds: Mapping[dice.Bid, float] = field(default_factory=dict)  # of being true, given the bids

    @property
    def given_away(self) -> float:
        return self.cost / self.stake


def judge(view: View, move: Move, cancel: Cancel | None = None) -> Verdict:
    """Grades `move`. Raises `IllegalMove` if the seat could not have made it."""
    view.check(move)
    rated = estimates(view, FIRST_SEED, cancel=cancel)
    scale, stake, forced = SCALES[game_of(view)], stake_of(view), len(rated) == 1
    best = max(rated, key=lambda other: (rated[other].points, other == move))
    mixed_in = best != move and _is_mixed_in(view, move)
    if not mixed_in and rated[best].points - rated[move].points >= scale.slip * stake:
        # The top of many noisy estimates flatters its move. Fresh deals give a fair comparison.
        rated = estimates(view, SECOND_SEED, SECOND_EFFORT, cancel, only=(move, best))
        best = max(rated, key=lambda other: rated[other].points)
    gap = rated[best].points - rated[move].points
    cost = 0.0 if mixed_in or gap <= NOISE * rated[move].error else gap
    grade = Grade.FORCED if forced else _grade(gap / stake, cost / stake, scale)
    played, better = (Option(m, rated[m].points, rated[m].win_chance) for m in (move, best))
    cost = 0.0 if grade is Grade.BEST else cost
    return Verdict(grade, played, better, cost, stake, mixed_in, _odds(view, move, best))


def stake_of(view: View) -> int:
    """What the seat stands to win or lose at cards. Dice has no stake."""
    if not isinstance(view, doudizhu.View):
        return 1
    if view.landlord is None:
        return BIDDING_STAKE
    return view.stake.value * (2 if view.seat == view.landlord else 1)


def _grade(gap: float, cost: float, scale: Scale) -> Grade:
    if cost >= scale.slip:
        return Grade.BLUNDER if cost >= scale.blunder else Grade.SLIP
    return Grade.FINE if gap >= scale.fine else Grade.BEST


def _is_mixed_in(view: View, move: Move) -> bool:
    if not isinstance(view, dice.View):
        return False
    return bool(master("dice").policy(view).get(move, 0) >= MIXED_IN)


def _odds(view: View, *moves: Move) -> dict[dice.Bid, float]:
    if not isinstance(view, dice.View):
        return {}
    bids = [bid for bid in (view.standing, *moves) if isinstance(bid, dice.Bid)]
    return {bid: float(master("dice").chance_given_bids(view, bid)) for bid in bids}
