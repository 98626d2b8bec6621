"""How often each move is played: from the tables in a solved duel, from the network elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.choices import Choices, with_calls
from ai.dice.bulk.moves import CALLED, WILD, number_of
from ai.dice.bulk.rounds import Rounds
from ai.dice.master import duel
from ai.dice.master.features import OPTIONS, look
from ai.dice.master.network import forward, log_chances, shipped_network
from ai.weights import Array, Weights
from core.dice import BIDS

CHUNK = 256  # rounds at a time, to stay in the processor's cache
# Training keeps every move alive in order to explore. Play drops those this much rarer than the
# favourite, since one absurd bid is remembered longer than a hundred good ones.
RARE = 0.05
# A bid whose plain odds are below this is always called. Training meets too few to be trusted.
ABSURD = 0.005

_DUEL_MOVES = with_calls(np.array([[*map(number_of, BIDS[: OPTIONS - 2])]]))


@dataclass(frozen=True, eq=False)
class Policy:
    network: Weights
    crawl: bool = False  # whether it may bid below the floor
    rare: float = RARE

    erratic: ClassVar[bool] = False

    def choices(self, rounds: Rounds, rng: np.random.Generator | None = None) -> Choices:
        moves = _DUEL_MOVES.repeat(len(rounds), axis=0)
        chances = np.zeros(moves.shape, np.float32)
        solved, sides = is_solved(rounds), rounds.on_standing_face(rounds.sides())
        absurd = cups.at_least(rounds.needed(), rounds.hidden_dice(), sides) < ABSURD
        chances[absurd, CALLED] = 1
        for rows in chunks(np.flatnonzero(~solved & ~absurd)):
            moves[rows], chances[rows] = self._from_network(rounds.take(rows))
        if solved.any():
            chances[solved] = _from_tables(rounds.take(np.flatnonzero(solved)))
        return Choices(moves, chances / chances.sum(axis=1, keepdims=True))

    def _from_network(self, rounds: Rounds) -> tuple[Array, Array]:
        sight = look(rounds, self.crawl)
        chances = np.exp(log_chances(forward(self.network, sight)[0], sight))
        return sight.moves, chances * (chances >= self.rare * chances.max(axis=1, keepdims=True))


@cache
def shipped_policy() -> Policy:
    return Policy(shipped_network())


def is_solved(rounds: Rounds) -> Array:
    """Whether the duel tables hold for a round: they were made with ones that are never bid."""
    solved: Array = (rounds.players == 2) & (rounds.total <= duel.DUEL_DICE) & (rounds.ones == WILD)
    return solved


def _from_tables(rounds: Rounds) -> Array:
    weights = np.zeros((len(rounds), OPTIONS))
    cup, kinds = rounds.own(rounds.cups), np.column_stack([rounds.counts[:, :2], rounds.position()])
    for *counts, player in set(map(tuple, kinds.tolist())):
        rows = np.flatnonzero((kinds == (*counts, player)).all(axis=1))
        within_size = cup[rows] - cups.FIRST_CUP[counts[player]]
        found = duel.move_weights((counts[0], counts[1]), player, within_size, rounds.mask[rows])
        weights[rows, : found.shape[1] - 1], weights[rows, CALLED] = found[:, :-1], found[:, -1]
    return weights


def chunks(rows: Array) -> Iterator[Array]:
    return (rows[start : start + CHUNK] for start in range(0, len(rows), CHUNK))
