"""What Master's training and the exploiter's share: play a round at every table, and learn."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from ai.dice.master.model import Model, with_prefix
from ai.training.dice.learner import gradient, new_network
from ai.training.dice.lessons import lessons
from ai.training.dice.sparring import Player
from ai.training.dice.tables import Played, Seating, Tables
from ai.training.optimiser import Soap
from ai.weights import Array, Weights

TABLES = 4096
BATCH = 1024  # decisions
RATES = (2e-3, 1e-4)  # at the start and the end
AVERAGING = 0.02  # the model is a running mean of the learner, which circles round its goal
LEARNER_PREFIX = "learner."


class RoundTrainer(ABC):
    entropy_bonuses: tuple[float, float]  # in rounds won, at the start and the end

    def __init__(self, saved: Weights | None, losers: Array) -> None:
        """Starts from a saved state or model, or else from a random network and `losers`."""
        self.mean = (
            Model.read(saved) if saved else Model(new_network(np.random.default_rng(0)), losers)
        )
        resumed = with_prefix(LEARNER_PREFIX, saved or {})
        self.network = resumed or {name: x.copy() for name, x in self.mean.network.items()}
        self.entropy = 0.0
        self._optimisers = {name: Soap(x) for name, x in self.network.items()}
        self._tables = Tables(TABLES, self.seat)

    @abstractmethod
    def seat(self, count: int, rng: np.random.Generator) -> Seating:
        """So many new games."""

    @abstractmethod
    def opponents(self, number: int, rng: np.random.Generator) -> Sequence[Player]:
        """Whom the numbers in a lineup stand for at this step."""

    @abstractmethod
    def worth(self, played: Played) -> Array:
        """What the learner plays for, by layout, loser and position."""

    def step(self, number: int, progress: float) -> int:
        rng = np.random.default_rng(number)
        played = self._tables.play(self.network, self.opponents(number, rng), rng)
        first, last = self.entropy_bonuses
        bonus = first * (last / first) ** progress
        rate = float(np.interp(progress, (0, 1), RATES))
        batches = lessons(played, self.worth(played), BATCH, rng)
        entropies = []
        for lesson in batches:
            gradients, entropy = gradient(self.network, lesson, bonus)
            entropies.append(entropy)
            for name, optimiser in self._optimisers.items():
                optimiser.step(gradients[name], rate)
        self.entropy = fmean(entropies)
        for name, mean in self.mean.network.items():
            mean += max(AVERAGING, 4 / (number + 4)) * (self.network[name] - mean)
        return int(played.ended.sum())

    def state(self) -> Weights:
        return self.model() | {LEARNER_PREFIX + name: x for name, x in self.network.items()}

    def model(self) -> Weights:
        return self.mean.arrays()
