"""How often each move is played: from the tables in a duel, from the network elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ai.dice.master import cups, duel
from ai.dice.master.features import OPTIONS, look
from ai.dice.master.layouts import LAYOUTS, PLAYERS, TOTAL
from ai.dice.master.network import forward, log_chances
from ai.dice.master.rounds import CALLED, FACE_COUNT, Rounds, quantity
from ai.weights import Array, Weights

IS_DUEL = (PLAYERS == 2) & (TOTAL <= duel.DUEL_DICE)
CHUNK = 384  # rounds at a time, to stay in the processor's cache
# Training keeps every move alive in order to explore. Play drops those this much rarer than the
# favourite, since one absurd bid is remembered longer than a hundred good ones.
RARE = 0.05
# A bid whose plain odds are below this is always called. Training meets too few to be trusted.
ABSURD = 0.005


@dataclass(frozen=True)
class Policy:
    network: Weights
    crawl: bool = False  # whether it may bid below the floor
    rare: float = RARE

    def __call__(self, rounds: Rounds, rng: np.random.Generator) -> Array:
        return pick(*self.chances(rounds), rng.random(len(rounds)))

    def chances(self, rounds: Rounds) -> tuple[Array, Array]:
        """A row of moves for each round, the call last, and how often each is played."""
        moves = np.full((len(rounds), OPTIONS), CALLED)
        chances = np.zeros(moves.shape, np.float32)
        solved = IS_DUEL[rounds.layout]
        for rows in chunks(np.flatnonzero(~solved)):
            moves[rows], chances[rows] = self._from_network(rounds.take(rows))
        if solved.any():
            rows = np.flatnonzero(solved)
            moves[rows, :-1], chances[rows] = (
                np.arange(OPTIONS - 1),
                _from_tables(rounds.take(rows)),
            )
        return moves, chances / chances.sum(axis=1, keepdims=True)

    def _from_network(self, rounds: Rounds) -> tuple[Array, Array]:
        sight = look(rounds, self.crawl)
        chances = np.exp(log_chances(forward(self.network, sight)[0], sight.allowed))
        held = cups.HELD[rounds.own(rounds.cups), rounds.standing % FACE_COUNT]
        absurd = cups.at_least(quantity(rounds.standing) - held, rounds.hidden_dice()) < ABSURD
        chances[absurd] = np.arange(OPTIONS) == OPTIONS - 1
        return sight.moves, chances * (chances >= self.rare * chances.max(axis=1, keepdims=True))


def _from_tables(rounds: Rounds) -> Array:
    weights = np.zeros((len(rounds), OPTIONS))
    position, cup = rounds.position(), rounds.own(rounds.cups)
    for layout, player in set(zip(rounds.layout.tolist(), position.tolist(), strict=True)):
        rows = np.flatnonzero((rounds.layout == layout) & (position == player))
        counts = LAYOUTS[layout][0], LAYOUTS[layout][1]
        within_size = cup[rows] - cups.FIRST_CUP[counts[player]]
        found = duel.move_weights(counts, player, within_size, rounds.mask[rows])
        weights[rows, : found.shape[1] - 1], weights[rows, -1] = found[:, :-1], found[:, -1]
    return weights


def chunks(rows: Array) -> Iterator[Array]:
    return (rows[start : start + CHUNK] for start in range(0, len(rows), CHUNK))


def draw(weights: Array, uniform: Array) -> Array:
    """For each row, the column on which a number from [0, 1) falls. Never one without weight."""
    running = weights.cumsum(axis=1, dtype=np.float64)
    columns: Array = (running > uniform[:, None] * running[:, -1:]).argmax(axis=1)
    return columns


def pick(moves: Array, weights: Array, uniform: Array) -> Array:
    picked: Array = moves[np.arange(len(moves)), draw(weights, uniform)]
    return picked
