"""Choosing a move."""

from collections.abc import Sequence

import numpy as np

from ai.cancel import Cancel
from ai.dice.master import duel
from ai.dice.master.model import shipped_model
from ai.dice.master.rounds import Rounds, move_of
from ai.dice.master.strategy import Policy, pick
from core.dice import Move, View
from core.seeds import Stream

DRAW_BYTES = 4


def shipped_policy() -> Policy:
    return Policy(shipped_model().network)


class Master:
    """Keeps no state between moves, so threads may share one."""

    def __init__(self, policy: Policy | None = None) -> None:
        self._policy = policy or shipped_policy()
        duel.shipped_tables()  # a missing or damaged file is found now, not at the end of a game

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        """The same view and seed give the same move."""
        if cancel:
            cancel.check()
        return self.choose_all([view], [seed])[0]

    def choose_all(self, views: Sequence[View], seeds: Sequence[int]) -> list[Move]:
        """The moves of `choose`, many times faster than one by one."""
        for view in views:
            check_turn(view)
        moves, chances = self._policy.chances(Rounds.seen(views))
        return list(map(move_of, pick(moves, chances, np.array([*map(_uniform, seeds)]))))


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise ValueError(f"expected a view of Liar's Dice, not {type(view).__module__}")
    if view.to_act != view.seat:
        raise ValueError(f"seat {view.seat} is not to act")


def _uniform(seed: int) -> float:
    stream = Stream(f"choice/{seed}")
    return int.from_bytes(stream.below(256) for _ in range(DRAW_BYTES)) / (1 << 8 * DRAW_BYTES)
