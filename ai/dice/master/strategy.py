"""How often each move is played: from the tables in a solved duel, from the network elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.choices import Choices, with_calls
from ai.dice.bulk.moves import CALLED, WILD, number_of
from ai.dice.bulk.rounds import Rounds
from ai.dice.master import duel
from ai.dice.master.features import OPTIONS, look
from ai.dice.master.network import (
    POLICY,
    PREDICTOR,
    forward,
    log_chances,
    shipped_network,
    value_of,
)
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
    duels: bool = True  # whether it plays the last duel from the solved tables

    def choices(self, rounds: Rounds, rng: np.random.Generator | None = None) -> Choices:
        moves = _DUEL_MOVES.repeat(len(rounds), axis=0)
        chances = np.zeros(moves.shape, np.float32)
        solved, sides = is_solved(rounds) & self.duels, rounds.on_standing_face(rounds.sides())
        absurd = cups.at_least(rounds.needed(), rounds.hidden_dice(), sides) < ABSURD
        chances[absurd, CALLED] = 1
        for rows in chunks(np.flatnonzero(~solved & ~absurd)):
            moves[rows], chances[rows] = self._from_network(rounds.take(rows))
        if solved.any():
            chances[solved] = _from_tables(rounds.take(np.flatnonzero(solved)))
        return Choices(moves, chances / chances.sum(axis=1, keepdims=True))

    def values(self, rounds: Rounds) -> Array:
        """Each round's expected worth to the seat to act: 0 if it loses, or else about 1."""
        sight = look(rounds, self.crawl)
        return value_of(forward(self.network, sight)[0], sight)

    def _from_network(self, rounds: Rounds) -> tuple[Array, Array]:
        sight = look(rounds, self.crawl)
        chances = np.exp(log_chances(forward(self.network, sight)[0], sight))
        return sight.moves, common(chances, self.rare)


def common(chances: Array, rare: float = RARE) -> Array:
    """Without the moves that are so much rarer than the favourite."""
    kept: Array = chances * (chances >= rare * chances.max(axis=-1, keepdims=True))
    return kept


@cache
def shipped_policy() -> Policy:
    return Policy(shipped_network(POLICY))


@cache
def whole_policy() -> Policy:
    """The shipped policy with its rare moves too."""
    return Policy(shipped_network(POLICY), rare=0)


@cache
def shipped_predictor() -> Policy:
    """How a seat with the habits that it has shown is likely to play, whoever it is."""
    return Policy(shipped_network(PREDICTOR), crawl=True, rare=0, duels=False)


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
