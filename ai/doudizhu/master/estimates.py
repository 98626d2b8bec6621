"""What every legal move is worth, for the coach."""

from collections.abc import Sequence
from math import inf

import numpy as np

from ai.cancel import Cancel
from ai.doudizhu.master.bidding import try_bids
from ai.doudizhu.master.bot import SEED_RANGE, check_turn, shipped_model
from ai.doudizhu.master.endgame import solve
from ai.doudizhu.master.race import POINTS, WIN, Race, Terms, Trials
from ai.doudizhu.master.rollouts import try_plays
from ai.doudizhu.master.seat import Seat
from ai.estimate import Against, Estimate
from ai.weights import Array
from core.doudizhu import Move, View

# At an effort of 1.
TRIALS = 2400
FIRST_ROUND = 16
BEST_MOVE_DEALS = 200  # At least: every move's figures are reckoned from the best one's.
ENDGAME_BUDGET = 30_000

DEPTH = 8
CONFIDENCE = 3


def estimate(
    view: View,
    seed: int,
    effort: float = 1,
    cancel: Cancel | None = None,
    only: Sequence[Move] | None = None,
    against: Against = "master",
) -> dict[Move, Estimate]:
    """The worth of every legal move, or `only` of these, if all then play as Master would."""
    cancel = check_turn(view, cancel)
    if not 0 < effort < inf:
        raise ValueError("effort must be a number above zero")
    for move in only or ():
        view.check(move)
    moves, model, seed = only or view.legal_moves(), shipped_model(), seed % SEED_RANGE
    if view.landlord is None:

        def bids(indices: Sequence[int], deals: range) -> Array:
            return try_bids(model, view, [moves[i] for i in indices], seed, deals, DEPTH, cancel)

        return dict(zip(moves, _by_trials(bids, len(moves), effort), strict=True))

    seat = Seat(model, view)

    def plays(indices: Sequence[int], deals: range) -> Array:
        return try_plays(seat, [moves[i] for i in indices], seed, deals, DEPTH, cancel)

    if (exact := solve(seat, moves, round(ENDGAME_BUDGET * effort), cancel)) is not None:
        found = [_estimate(measures, 0) for measures in exact]
    else:
        found = _by_trials(plays, len(moves), effort)
    bid = view.stake.bid
    return {
        move: Estimate(bid * points, bid * error, win_chance)
        for move, (points, error, win_chance) in zip(moves, found, strict=True)
    }


def _by_trials(trials: Trials, moves: int, effort: float) -> list[Estimate]:
    terms = Terms(
        budget=round(TRIALS * effort),
        first_round=max(round(FIRST_ROUND * effort), 2),
        measure=POINTS,
        trial_spread=2,
        prior_spread=inf,
        confidence=CONFIDENCE,
        tolerance=0,
    )
    race = Race(trials, [0.0] * moves, terms)
    leading = race.results[race.leader]
    more = trials([race.leader], range(len(leading), round(BEST_MOVE_DEALS * effort)))
    level = np.concatenate([leading, more[0]]).mean(axis=0)
    measures = [level + race.differences(move, race.leader).mean(axis=0) for move in range(moves)]
    best = max(range(moves), key=lambda move: measures[move][POINTS])
    return [
        _estimate(measures[move], 0 if move == best else race.measured_lead(move, best).error)
        for move in range(moves)
    ]


def _estimate(measures: Array, error: float) -> Estimate:
    return Estimate(float(measures[POINTS]), error, min(max(float(measures[WIN]), 0), 1))
