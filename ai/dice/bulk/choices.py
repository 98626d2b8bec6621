"""What a strategy answers: for each round, some moves and how often it plays each."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self

import numpy as np

from ai.dice.bulk.moves import CALLED, CALLED_EXACT, RAISES
from ai.dice.bulk.rounds import Rounds
from ai.weights import Array


class Choices(NamedTuple):
    """A row for each round: some raises, then the exact call and the call."""

    moves: Array
    chances: Array

    @classmethod
    def of(cls, rounds: Rounds, raises: Array, weights: Array, calls: Array, exacts: Array) -> Self:
        """The exact call gets its chance, the call its share of the rest, and raises the rest."""
        weight = weights.sum(axis=1)
        exacts = exacts * (rounds.exact_call & (rounds.turn > 0))
        calls = np.where(weight > 0, calls * (rounds.turn > 0), 1) * (1 - exacts)
        of_raises = weights * ((1 - calls - exacts) / np.where(weight > 0, weight, 1))[:, None]
        return cls(with_calls(raises), np.column_stack([of_raises, exacts, calls]))

    def pick(self, uniform: Array) -> Array:
        """A move for each round, given a number from [0, 1) for each."""
        picked: Array = self.moves[np.arange(len(uniform)), draw(self.chances, uniform)]
        return picked

    def raises(self) -> Self:
        return type(self)(self.moves[:, RAISES], self.chances[:, RAISES])


class Strategy(Protocol):
    """A way to play, which reads no cup but that of the seat to act."""

    def choices(self, rounds: Rounds, rng: np.random.Generator) -> Choices: ...


def choices_of(
    strategies: Sequence[Strategy], who: Array, rounds: Rounds, rng: np.random.Generator
) -> Choices:
    """In each round, those of the strategy with that number."""
    groups = {number: np.flatnonzero(who == number) for number in np.unique(who).tolist()}
    if len(groups) == 1:
        return strategies[int(who[0])].choices(rounds, rng)
    parts = [strategies[number].choices(rounds.take(rows), rng) for number, rows in groups.items()]
    shape = len(rounds), max(part.moves.shape[1] for part in parts)
    moves, chances = np.zeros(shape, int), np.zeros(shape)
    for rows, part in zip(groups.values(), parts, strict=True):
        columns = slice(-part.moves.shape[1], None)
        moves[rows, columns], chances[rows, columns] = part
    return Choices(moves, chances)


def with_calls(raises: Array) -> Array:
    return np.column_stack([raises, np.broadcast_to([CALLED_EXACT, CALLED], (len(raises), 2))])


def draw(weights: Array, uniform: Array) -> Array:
    """For each row, the column on which a number from [0, 1) falls. Never one without weight."""
    running = weights.cumsum(axis=1, dtype=np.float64)
    columns: Array = (running > uniform[:, None] * running[:, -1:]).argmax(axis=1)
    return columns
