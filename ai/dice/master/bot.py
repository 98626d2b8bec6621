"""Choosing a move: the policy's mix, tilted towards the moves that do well in a look-ahead."""

from operator import index

import numpy as np

from ai.cancel import Cancel
from ai.dice.bulk.bot import check_turn, uniform
from ai.dice.bulk.choices import draw
from ai.dice.bulk.moves import move_of
from ai.dice.master import duel
from ai.dice.master.belief import Belief
from ai.dice.master.lookahead import Lookahead
from ai.dice.master.strategy import (
    common,
    is_solved,
    shipped_policy,
    shipped_predictor,
    whole_policy,
)
from ai.weights import Array
from core.dice import Move, View

CANDIDATES = 8
TABLES = 64
# A move that loses the round this much less often is played e times as much. The higher it is,
# the closer Master stays to the policy, whose mixing is what makes it hard to read.
TEMPERATURE = 0.01


class Master:
    """Keeps no state between moves, so threads may share one."""

    def __init__(self) -> None:
        self._policy, self._predictor = shipped_policy(), shipped_predictor()
        duel.shipped_tables()  # a missing or damaged file is found now, not at the end of a game

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        """The same view and seed give the same move."""
        check_turn(view)
        cancel = cancel or Cancel()
        cancel.check()
        belief = Belief(view, self._predictor)
        (moves,), (chances,) = whole_policy().choices(belief.round)
        if not is_solved(belief.round)[0]:
            count = min(CANDIDATES, np.count_nonzero(chances))
            likeliest = np.argsort(-chances, kind="stable")[:count]
            moves, chances = moves[likeliest], chances[likeliest]
            chances = common(chances * self._tilts(belief, moves, index(seed), cancel))
        return move_of(moves[draw(chances[None], np.array([uniform(seed)]))[0]])

    def _tilts(self, belief: Belief, moves: Array, seed: int, cancel: Cancel) -> Array:
        lookahead = Lookahead(belief, self._policy, seed, TABLES, cancel)
        worth = lookahead.until_next_turn(moves)
        tilts: Array = np.exp((worth - worth.max()) / TEMPERATURE)
        return tilts
