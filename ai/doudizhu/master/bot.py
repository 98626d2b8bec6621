"""Choosing a move."""

from collections.abc import Sequence
from functools import cache

from ai import weights
from ai.cancel import Cancel
from ai.doudizhu.master.bidding import bid_scores
from ai.doudizhu.master.endgame import solve
from ai.doudizhu.master.model import Model
from ai.doudizhu.master.race import UTILITY, Race, Terms
from ai.doudizhu.master.rollouts import try_plays
from ai.doudizhu.master.seat import Seat
from ai.doudizhu.sense import sensible_moves
from ai.doudizhu.threats import holdings
from ai.weights import Array
from core.doudizhu import Move, View

SEED_RANGE = 1 << 64

# Search weighs this many of the actor's favourites, if their scores are this near its best. The
# actor is seldom taught about plays that it dislikes, so much of what search gains is among them.
CANDIDATES = 10
CANDIDATE_MARGIN = 0.8
DEPTH = 12  # Unforced plays simulated before the critic is asked.
SEARCH = Terms(
    budget=1400,
    first_round=14,
    measure=UTILITY,
    confidence=1.5,
    tolerance=0.003,
    prior_spread=0.12,
    trial_spread=0.5,
)
# Points. A bid on rubbish gains a hair if somebody is sure to outbid it, and looks silly if not.
RELUCTANCE = 0.25
ENDGAME_BUDGET = 10_000
# Of the actor's score, added to an exact utility: it breaks ties, and real players differ from it.
ENDGAME_PRIOR = 0.15


@cache
def shipped_model() -> Model:
    return Model(weights.load(weights.shipped("doudizhu")))


class Master:
    """Keeps no state between moves, so threads may share one."""

    def __init__(self, search: bool = True, model: Model | None = None) -> None:
        self._search = search
        self._model = model or shipped_model()

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        """The same view and seed give the same move."""
        cancel = check_turn(view, cancel)
        if view.landlord is None:
            passing, *bids = bid_scores(self._model, view)
            return _best(view.legal_moves(), [passing + RELUCTANCE, *bids])
        moves = sensible_moves(view, holdings(view)) if self._search else view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        seat = Seat(self._model, view)
        scores = seat.scores(moves)
        if not self._search:
            return _going_out(view, moves) or _best(moves, scores)
        ranked = sorted(zip(moves, scores, strict=True), key=lambda pair: -pair[1])[:CANDIDATES]
        near = {move: score for move, score in ranked if score > max(scores) - CANDIDATE_MARGIN}
        return _search(seat, list(near), list(near.values()), seed % SEED_RANGE, cancel)


def _search(seat: Seat, moves: list[Move], scores: list[float], seed: int, cancel: Cancel) -> Move:
    if len(moves) == 1:
        return moves[0]
    if (exact := solve(seat, moves, ENDGAME_BUDGET, cancel)) is not None:
        pairs = zip(exact[:, UTILITY], scores, strict=True)
        return _best(moves, [utility + ENDGAME_PRIOR * score for utility, score in pairs])

    def trials(indices: Sequence[int], deals: range) -> Array:
        return try_plays(seat, [moves[index] for index in indices], seed, deals, DEPTH, cancel)

    return moves[Race(trials, scores, SEARCH).leader]


def check_turn(view: View, cancel: Cancel | None) -> Cancel:
    """Refuse a view with no decision in it, and return a Cancel that is not yet set."""
    if not isinstance(view, View):
        raise ValueError(f"expected a view of Dou Dizhu, not {type(view).__module__}")
    if view.to_act != view.seat:
        raise ValueError(f"seat {view.seat} is not to act")
    cancel = cancel or Cancel()
    cancel.check()
    return cancel


def _best(moves: Sequence[Move], scores: Sequence[float]) -> Move:
    return moves[scores.index(max(scores))]


def _going_out(view: View, moves: Sequence[Move]) -> Move | None:
    return next((move for move in moves if getattr(move, "ranks", ()) == view.hand), None)
