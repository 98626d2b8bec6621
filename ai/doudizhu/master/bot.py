"""Choosing a move."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import index

import numpy as np

from ai.cancel import Cancel
from ai.doudizhu.levels import EXPERT
from ai.doudizhu.networks.model import Model
from ai.doudizhu.search.bidding import estimate_bids
from ai.doudizhu.search.deals import Deals
from ai.doudizhu.search.elimination import UTILITY, Elimination, Settings
from ai.doudizhu.search.endgame import solve
from ai.doudizhu.search.rollouts import try_plays
from ai.doudizhu.search.seat import Seat, fits
from ai.doudizhu.search.seating import shipped_model, shipped_models, sit
from ai.doudizhu.sense import sensible_moves
from ai.doudizhu.threats import holdings
from ai.weights import Array
from core.doudizhu import PASS, Move, View
from core.seeds import Stream

SEED_RANGE = 1 << 64


@dataclass(frozen=True)
class Search(Settings):
    candidates: int  # So many of the actor's favourites are tried,
    margin: float  # if their scores are this near its best.
    depth: int  # Unforced plays simulated before the critic is asked.
    slack: float  # A simulated player takes any play whose score is this near the actor's best.
    endgame_budget: int  # Plays that the exact solver may try, before it gives way to the trials.
    # The share of the actor's score that is added to a solved endgame's utility. It breaks ties,
    # and hedges against others who do not play as the solver assumes.
    endgame_prior: float


# The candidates are many because the actor has little training on plays that it dislikes, and so
# misjudges them.
SEARCH = Search(
    candidates=10,
    margin=0.8,
    depth=12,
    slack=0.0,
    endgame_budget=10_000,
    endgame_prior=0.15,
    budget=1600,
    first_round=16,
    measure=UTILITY,
    confidence=1.5,
    tolerance=0.003,
    prior_spread=0.12,
    trial_spread=0.5,
)
# Points added to a pass. Without them a hopeless hand would bid for a tiny gain whenever it expects
# to be outbid.
RELUCTANCE = 0.25
BIDDING_DEALS, BARE_BIDDING_DEALS = 3000, 200


class Master:
    """Keeps no state between moves, so threads may share one."""

    def __init__(
        self, search: bool = True, model: Model | None = None, settings: Search = SEARCH
    ) -> None:
        """Without a `model`, it plays by the shipped one for each table's rules."""
        self._search, self._model, self._settings = search, model, settings
        shipped_models()  # A broken file must fail now, and not at a move.

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        """The same view and seed give the same move."""
        cancel, seed = check_turn(view, cancel), index(seed) % SEED_RANGE
        model = self._model or shipped_model(view.rules)
        if view.phase != "playing":
            return self._bid(model, view, seed, cancel)
        if not fits(view):
            return EXPERT.choose(view, Stream(f"choice/{seed}"))
        if not self._search:
            return Seat.of(model, view).favourite()
        moves = sensible_moves(view, holdings(view))
        if len(moves) == 1:
            return moves[0]
        seat, settings = sit(model, view), self._settings
        return searched_move(seat, candidates(seat, moves, settings), settings, seed, cancel)

    def _bid(self, model: Model, view: View, seed: int, cancel: Cancel) -> Move:
        deals = BIDDING_DEALS if self._search else BARE_BIDDING_DEALS
        found = estimate_bids(model, view, seed, deals, cancel)
        reluctance = RELUCTANCE if view.phase == "bidding" else 0
        return max(found, key=lambda move: found[move].points + reluctance * (move == PASS))


def candidates(seat: Seat, moves: Sequence[Move], settings: Search) -> dict[Move, float]:
    """The actor's favourites among these moves, with their scores."""
    scores = dict(zip(moves, seat.scores(moves), strict=True))
    ranked = sorted(moves, key=lambda move: -scores[move])[: settings.candidates]
    return {it: scores[it] for it in ranked if scores[it] > scores[ranked[0]] - settings.margin}


def searched_move(
    seat: Seat, scored: dict[Move, float], settings: Search, seed: int, cancel: Cancel
) -> Move:
    moves, scores = list(scored), list(scored.values())
    if len(moves) == 1:
        return moves[0]
    if (exact := solve(seat, moves, UTILITY, settings.endgame_budget, cancel)) is not None:
        hedged = exact[:, UTILITY] + settings.endgame_prior * np.array(scores)
        return moves[int(hedged.argmax())]
    deals = Deals(seat.beliefs, seed, cancel)

    def trials(indices: Sequence[int], numbers: range) -> Array:
        tried = [moves[index] for index in indices]
        return try_plays(seat, tried, deals[numbers], settings.depth, cancel, settings.slack)

    return moves[Elimination(trials, scores, settings).leader]


def check_turn(view: View, cancel: Cancel | None) -> Cancel:
    """Refuse a view with no decision, and return a Cancel that is not set."""
    if not isinstance(view, View):
        raise ValueError(f"expected a view of Dou Dizhu, not {type(view).__module__}")
    if view.to_act != view.seat:
        raise ValueError(f"seat {view.seat} is not to act")
    cancel = cancel or Cancel()
    cancel.check()
    return cancel
