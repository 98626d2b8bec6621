"""Opponents that only training meets."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

import numpy as np
from numpy.random import Generator

from ai.arena.yardsticks import READER_BLUFFS, READER_TRUST
from ai.dice.bulk.choices import Choices, Strategy, with_calls
from ai.dice.bulk.habits import Habit, as_low_as_may_be, to_sixes, to_the_standing_face
from ai.dice.bulk.moves import EACH_FACE, bid_of, face_of, quantity
from ai.dice.bulk.rounds import Rounds
from ai.dice.bulk.strategies import Counter, Guesser, Reader
from ai.dice.odds import SIDES, Trust
from ai.weights import Array

YARDSTICKS: dict[str, Strategy] = {
    "odds": Counter(calls_below=0.5),
    "greedy": Counter(),
    "reader": Counter(READER_TRUST, bluffs=READER_BLUFFS / 100),
}
"""The arena's again, but for two things: these make exact calls, and call every impossible bid."""


@dataclass(frozen=True)
class Leaper:
    """Now and then swaps a sound bid for a wild one. Self-play alone never learns to call those."""

    usual: Strategy
    leaps: float

    erratic: ClassVar[bool] = True

    def choices(self, rounds: Rounds, rng: Generator) -> Choices:
        usual, total = self.usual.choices(rounds, rng), rounds.total[:, None]
        bids = usual.raises().moves
        higher = rounds.cheapest() + rng.integers(total // 2 + 1)
        claimed = np.maximum(higher, rounds.floor())
        wild = np.take_along_axis(bid_of(claimed, EACH_FACE), bids % SIDES, axis=1)
        leaping = (quantity(wild) <= total) & (rng.random(total.shape) < self.leaps)
        return Choices(with_calls(np.where(leaping, wild, bids)), usual.chances)


def random_calculator(rng: Generator) -> Strategy:
    """Someone who works out odds, with habits drawn at random."""
    trust = Trust(Fraction(int(rng.integers(1, 6))), bluffs=20 * int(rng.integers(1, 4)))
    floor, bluffs = rng.uniform(0, 1), rng.uniform(0, 0.5)
    if rng.random() < 0.5:
        bar = rng.uniform(0.2, 0.6) if rng.random() < 0.5 else None
        return Counter(trust, floor, rng.uniform(0, 0.2), bar, bluffs)
    always = rng.uniform(0.05, 0.4)
    return Reader(bluffs, rng.uniform(0, 0.2), trust, floor, always + rng.uniform(0.1, 0.5), always)


def random_guesser(rng: Generator) -> Strategy:
    """Someone who goes by rules of thumb, with habits drawn at random."""
    return Guesser(
        patience=rng.uniform(-0.2, 1.5),
        wobble=rng.uniform(0.05, 0.5),
        caution=rng.uniform(0, 1) * (rng.random() < 0.5),
        credit=rng.uniform(0, 0.8) * (rng.random() < 0.5),
        margin=rng.uniform(-0.3, 2),
        jumps=rng.uniform(0, 1),
        bluffs=rng.uniform(0, 0.4),
        pull=rng.uniform(3, 30),
        exacts=rng.uniform(0, 0.6),
    )


def random_creature_of_habit(rng: Generator) -> Strategy:
    """Someone whose bids often say little about their cup, or the opposite of the truth."""
    bends = (to_feint, to_feint, to_the_standing_face, to_sixes, as_low_as_may_be)
    usual = random_guesser(rng) if rng.random() < 0.7 else random_calculator(rng)
    return Habit(usual, bends[rng.integers(len(bends))], rng.uniform(0.5, 1), rng.uniform(0.3, 0.6))


def to_feint(rounds: Rounds, bids: Array) -> tuple[Array, Array]:
    """A seat's first bid names the face that it holds least, ones aside."""
    first = (rounds.turn < rounds.players)[:, None]
    least = 1 + rounds.held()[:, 1:].argmin(axis=1)[:, None]
    lowered = np.minimum(quantity(bids), np.take_along_axis(rounds.floor(), least, axis=1))
    return np.where(first, lowered, quantity(bids)), np.where(first, least, face_of(bids))
