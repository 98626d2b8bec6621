"""What Master's training and the exploiter's share: play a round at every table, and learn."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from statistics import fmean

import numpy as np
from numpy.random import Generator

from ai.dice.bulk.choices import Strategy
from ai.dice.bulk.games import Games
from ai.dice.master.network import read_network
from ai.dice.master.prospects import Form, Prospects
from ai.training.dice.learner import gradient, new_network
from ai.training.dice.lessons import lessons, relative_worth
from ai.training.dice.tables import is_over_for_learner, play_round
from ai.training.optimiser import Soap
from ai.weights import Weights, prefixed, with_prefix
from core.dice import MOST_SEATS, HouseRules

TABLES = 8192
BATCH = 1024  # decisions
AVERAGING = 0.03  # the model is a running mean of the learner, which circles round its goal
LEARNER_PREFIX, GAMES_PREFIX = "learner.", "games."


class RoundTrainer(ABC):
    rates: tuple[float, float]  # at the start and the end
    entropy_bonuses: tuple[float, float]  # in rounds won, likewise
    plays_for: int  # one of the measures of `Prospects`

    def __init__(self, saved: Weights | None, seed: int) -> None:
        """Goes on from a saved state or model, or else starts from a random network."""
        rng, saved = np.random.default_rng(seed), saved or {}
        self.mean = read_network(saved) if saved else new_network(rng)
        self.network = with_prefix(LEARNER_PREFIX, saved) or {
            name: array.copy() for name, array in self.mean.items()
        }
        self.entropy, self._seed = 0.0, seed
        self._optimisers = {
            name: Soap(array, state=with_prefix(_optimiser_prefix(name), saved))
            for name, array in self.network.items()
        }
        games = with_prefix(GAMES_PREFIX, saved)
        self._games = Games(**games) if games else self.seat(TABLES, rng)
        self._prospects = Prospects(HouseRules(seats=MOST_SEATS), (Form(),) * (MOST_SEATS - 1))

    @abstractmethod
    def seat(self, count: int, rng: Generator) -> Games:
        """So many new games."""

    @abstractmethod
    def opponents(self, rng: Generator) -> Sequence[Strategy]:
        """Whom the numbers in a lineup stand for at this step."""

    def step(self, number: int, progress: float) -> int:
        rng = np.random.default_rng([self._seed, number + 1])
        played = play_round(self._games, self.network, self.opponents(rng), rng)
        first, last = self.entropy_bonuses
        bonus = first * (last / first) ** progress
        rate = float(np.interp(progress, (0, 1), self.rates))
        worth = relative_worth(played.games, self._prospects, self.plays_for)
        entropies = []
        for lesson in lessons(played, worth, BATCH, rng):
            gradients, entropy = gradient(self.network, lesson, bonus)
            entropies.append(entropy)
            for name, optimiser in self._optimisers.items():
                optimiser.step(gradients[name], rate)
        self.entropy = fmean(entropies)
        for name, mean in self.mean.items():
            mean += max(AVERAGING, 4 / (number + 4)) * (self.network[name] - mean)

        self._games = self._games.after(played.outcome)
        ended = np.flatnonzero(is_over_for_learner(self._games))
        for field, fresh in zip(self._games, self.seat(len(ended), rng), strict=True):
            field[ended] = fresh
        return len(ended)

    def state(self) -> Weights:
        state = self.model() | prefixed(LEARNER_PREFIX, self.network)
        for name, optimiser in self._optimisers.items():
            state |= prefixed(_optimiser_prefix(name), optimiser.state())
        return state | prefixed(GAMES_PREFIX, self._games._asdict())

    def model(self) -> Weights:
        return self.mean


def _optimiser_prefix(name: str) -> str:
    return f"optimiser.{name}."
