"""What Master's training and the exploiter's share: play a round at every table, and learn."""

from abc import ABC, abstractmethod
from statistics import fmean

import numpy as np
from numpy.random import Generator

from ai.dice.bulk.games import Games
from ai.dice.bulk.rounds import Rounds
from ai.dice.master.network import POLICY, read_network
from ai.dice.master.prospects import prospects_under
from ai.training.dice.batches import batches, relative_worth
from ai.training.dice.learner import POLICY_WIDTHS, gradient, new_network
from ai.training.dice.tables import Played, is_over_for_learner, play_round
from ai.training.optimiser import Soap
from ai.weights import Array, Weights, prefixed, with_prefix
from core.dice import MOST_SEATS, HouseRules

TABLES = 8192
BATCH = 1024  # decisions
AVERAGING = 0.03  # the model is a running mean of the learner, which circles round its goal
GAMES_PREFIX = "games."


class Learning:
    """A network in training: its latest weights, their running mean and its optimisers."""

    def __init__(
        self, prefix: str, widths: tuple[int, ...], saved: Weights | None, rng: Generator
    ) -> None:
        """Goes on from a saved state or model, or else starts at random."""
        self._prefix, own = prefix, with_prefix(prefix, saved or {})
        self.mean = read_network(saved, prefix) if saved else new_network(rng, widths)
        self.latest = with_prefix("latest.", own) or {n: x.copy() for n, x in self.mean.items()}
        self._optimisers = {
            name: Soap(array, state=with_prefix(f"optimiser.{name}.", own))
            for name, array in self.latest.items()
        }

    def descend(self, gradients: Weights, rate: float) -> None:
        for name, optimiser in self._optimisers.items():
            optimiser.step(gradients[name], rate)

    def average(self, step: int) -> None:
        for name, mean in self.mean.items():
            mean += max(AVERAGING, 4 / (step + 4)) * (self.latest[name] - mean)

    def model(self) -> Weights:
        return prefixed(self._prefix, self.mean)

    def state(self) -> Weights:
        state = self.mean | prefixed("latest.", self.latest)
        for name, optimiser in self._optimisers.items():
            state |= prefixed(f"optimiser.{name}.", optimiser.state())
        return prefixed(self._prefix, state)


class RoundTrainer(ABC):
    rates: tuple[float, float]  # at the start and the end
    entropy_bonuses: tuple[float, float]  # in rounds won, likewise
    plays_for: int  # one of the measures of `Prospects`

    def __init__(self, saved: Weights | None, seed: int) -> None:
        rng = np.random.default_rng(seed)
        self.policy = Learning(POLICY, POLICY_WIDTHS, saved, rng)
        self.entropy, self._seed = 0.0, seed
        games = with_prefix(GAMES_PREFIX, saved or {})
        self._games = Games(**games) if games else self.seat(TABLES, rng)
        self._prospects = prospects_under(HouseRules(seats=MOST_SEATS))

    @abstractmethod
    def seat(self, count: int, rng: Generator) -> Games:
        """So many new games."""

    @abstractmethod
    def opponents(self, who: Array, rounds: Rounds, rng: Generator) -> Array:
        """In each round, the move of whoever has that number in the lineup."""

    def step(self, number: int, progress: float) -> int:
        rng = np.random.default_rng([self._seed, number + 1])
        played = play_round(self._games, self.policy.latest, self.opponents, rng)
        self.learn(played, number, progress, rng)
        self._games = self.next_games(played, rng)
        ended = np.flatnonzero(is_over_for_learner(self._games))
        for field, fresh in zip(self._games, self.seat(len(ended), rng), strict=True):
            field[ended] = fresh
        return len(ended)

    def learn(self, played: Played, number: int, progress: float, rng: Generator) -> None:
        first, last = self.entropy_bonuses
        bonus = first * (last / first) ** progress
        worth = relative_worth(self._games, self._prospects, self.plays_for)
        entropies = []
        for batch in batches(played, worth, BATCH, rng):
            gradients, entropy = gradient(self.policy.latest, batch, bonus)
            entropies.append(entropy)
            self.policy.descend(gradients, self.rate(progress))
        self.entropy = fmean(entropies)
        self.policy.average(number)

    def next_games(self, played: Played, rng: Generator) -> Games:
        return played.games

    def rate(self, progress: float) -> float:
        return float(np.interp(progress, (0, 1), self.rates))

    def state(self) -> Weights:
        return self.policy.state() | prefixed(GAMES_PREFIX, self._games._asdict())

    def model(self) -> Weights:
        return self.policy.model()
