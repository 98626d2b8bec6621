"""The shipped Master's judgement, for the coach."""

from collections.abc import Sequence
from functools import cache
from math import inf

import numpy as np

from ai.cancel import Cancel
from ai.dice.master.belief import Belief
from ai.dice.master.bot import check_turn, shipped_policy
from ai.dice.master.layouts import Prospects, prospects
from ai.dice.master.lookahead import Lookahead
from ai.dice.master.model import shipped_model
from ai.dice.master.rounds import Rounds, move_of, number_of
from ai.estimate import Against, Estimate
from core.dice import Bid, Move, View, bid_index


def estimate(
    view: View,
    seed: int,
    effort: float = 1,
    cancel: Cancel | None = None,
    only: Sequence[Move] | None = None,
    against: Against = "master",
) -> dict[Move, Estimate]:
    """The worth of every legal move, or `only` of these, if all then play as Master would."""
    played = policy(view)
    if not 0 < effort < inf:
        raise ValueError("effort must be a number above zero")
    if only:
        for move in only:
            view.check(move)
        played = {move: played[move] for move in only}
    cancel = cancel or Cancel()
    cancel.check()
    belief = Belief(view, shipped_policy())
    lookahead = Lookahead(belief, shipped_policy(), _prospects(), seed, cancel)
    moves, chances = np.array([*map(number_of, played)]), np.array([*played.values()])
    return dict(zip(played, lookahead.estimates(moves, chances > 0, effort), strict=True))


def policy(view: View) -> dict[Move, float]:
    """How often Master plays each legal move."""
    check_turn(view)
    (moves,), (chances,) = shipped_policy().chances(Rounds.seen([view]))
    played = {move_of(m): float(c) for m, c in zip(moves, chances, strict=True) if c}
    return {move: played.get(move, 0.0) for move in view.legal_moves()}


def chance_given_bids(view: View, bid: Bid) -> float:
    """The chance that `bid` is true, going by the seat's cup and what the others have bid."""
    return float(Belief(view, shipped_policy()).chance(np.array([bid_index(bid)]))[0])


@cache
def _prospects() -> Prospects:
    return prospects(shipped_model().loser_chances())
