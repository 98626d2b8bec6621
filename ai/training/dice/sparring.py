"""Who sits at the training tables, each known by a number."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

import numpy as np
from numpy.random import Generator

from ai import weights
from ai.arena.yardsticks import READER_BLUFFS, READER_TRUST
from ai.dice.bulk.choices import Choices, Strategy, choices_of
from ai.dice.bulk.moves import CALLED
from ai.dice.bulk.rounds import Rounds
from ai.dice.bulk.strategies import LEVELS, Counter, Reader
from ai.dice.master.network import POLICY, read_network
from ai.dice.master.strategy import Policy
from ai.dice.odds import Trust
from ai.training.dice.strangers import Strangers
from ai.weights import Array

YARDSTICKS: dict[str, Strategy] = {
    "odds": Counter(calls_below=0.5),
    "greedy": Counter(),
    "reader": Counter(READER_TRUST, bluffs=READER_BLUFFS / 100),
}
"""The arena's again, but for two things: these make exact calls, and call every impossible bid."""

WRITTEN = LEVELS | YARDSTICKS | {"bluffer": Reader(0.45, 0.15, Trust(Fraction(2), 40), 0.8, 0.7)}
NAMED = (
    *WRITTEN,
    "veteran",
    "forgetful",
    "exploiter",
)  # numbered in this order; strangers come after
STRANGERS = 1 << 15
# Some strangers make a share of their moves as a good player would, and so are harder to read.
MENTORS = ("veteran", "veteran", "forgetful", "forgetful", "hard", "reader", "bluffer")
MENTORED = 0.35
# The spread of the logarithms of a pupil's sharpness, and of its odds of calling.
SLANTS = (0.4, 1.0)
# Version 1.1's Master, which has no memory: a strong player whose ways are not the learner's own.
VETERAN = Path(__file__).with_name("veteran.npz")


@dataclass(frozen=True)
class Forgetful:
    """Plays every round as if it were the first."""

    usual: Strategy

    def choices(self, rounds: Rounds, rng: Generator) -> Choices:
        return self.usual.choices(replace(rounds, habits=np.zeros_like(rounds.habits)), rng)


class Opponents:
    def __init__(self, master: Strategy, exploiter: Strategy, rng: Generator) -> None:
        veteran = Policy(read_network(weights.load(VETERAN), POLICY))
        self._named: Sequence[Strategy] = [*WRITTEN.values(), veteran, Forgetful(master), exploiter]
        everyone = len(NAMED) + STRANGERS
        self._traits = Strangers.at_random(everyone, rng)
        self._mentor = rng.choice([*map(NAMED.index, MENTORS)], everyone)
        self._taught = rng.uniform(0.3, 1.3, everyone) * (rng.random(everyone) < MENTORED)
        # A pupil mixes more or less than its mentor, and is more or less ready to call.
        is_pupil = np.arange(everyone)[:, None] >= len(NAMED)
        self._sharpness, self._readiness = np.exp(is_pupil * rng.normal(0, SLANTS, (everyone, 2))).T
        self._mentor[: len(NAMED)], self._taught[: len(NAMED)] = range(len(NAMED)), 1

    def moves(self, who: Array, rounds: Rounds, rng: Generator) -> Array:
        moves, taught = np.empty(len(who), int), rng.random(len(who)) < self._taught[who]
        if len(rows := np.flatnonzero(taught)):
            choices = choices_of(self._named, self._mentor[who[rows]], rounds.take(rows), rng)
            np.power(choices.chances.clip(0), self._sharpness[who[rows], None], out=choices.chances)
            choices.chances[:, CALLED] *= self._readiness[who[rows]]
            moves[rows] = choices.pick(rng.random(len(rows)))
        if len(rows := np.flatnonzero(~taught)):
            choices = self._traits.take(who[rows]).choices(rounds.take(rows), rng)
            moves[rows] = choices.pick(rng.random(len(rows)))
        return moves
