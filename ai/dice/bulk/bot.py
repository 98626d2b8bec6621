"""Any strategy, as a bot at a real table."""

from dataclasses import dataclass

import numpy as np

from ai.cancel import Cancel
from ai.dice.bulk.choices import Strategy
from ai.dice.bulk.memory import recall
from ai.dice.bulk.moves import move_of
from core.dice import Move, View
from core.seeds import Stream

DRAW_BYTES = 4


@dataclass(frozen=True)
class StrategyBot:
    """Keeps no state between moves, so threads may share one."""

    strategy: Strategy

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        """The same view and seed give the same move."""
        check_turn(view)
        if cancel:
            cancel.check()
        drawn = uniform(seed)
        rng = np.random.default_rng(int(drawn * 256**DRAW_BYTES))
        return move_of(self.strategy.choices(recall([view]), rng).pick(np.array([drawn]))[0])


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise ValueError(f"expected a view of Liar's Dice, not {type(view).__module__}")
    if view.to_act != view.seat:
        raise ValueError(f"seat {view.seat} is not to act")


def uniform(seed: int) -> float:
    """A number from [0, 1)."""
    stream = Stream(f"choice/{seed}")
    return int.from_bytes(stream.below(256) for _ in range(DRAW_BYTES)) / (1 << 8 * DRAW_BYTES)
