"""Choosing a move."""

from collections.abc import Sequence

import numpy as np

from ai.cancel import Cancel
from ai.dice.bulk.bot import check_turn, uniform
from ai.dice.bulk.moves import move_of
from ai.dice.bulk.rounds import Rounds
from ai.dice.master import duel
from ai.dice.master.strategy import Policy, shipped_policy
from core.dice import Move, View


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
        choices = self._policy.choices(Rounds.seen(views))
        return list(map(move_of, choices.pick(np.array([*map(uniform, seeds)]))))
