"""Shares a fixed amount of simulation among moves, spending it on those still in contention."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ai.weights import Array

UTILITY, POINTS, WIN = range(3)  # The measures, as in value.pxd.

# Given some moves' indices and a range of deals: an array by move, deal and measure.
Trials = Callable[[Sequence[int], range], Array]


@dataclass(frozen=True)
class Settings:
    budget: int  # Trials in all, though the first round is always run.
    first_round: int  # Deals. Each later round adds half as many again as have been played.
    measure: int  # The one that decides which move leads.
    trial_spread: float  # One imagined difference this big keeps a small sample's error above 0.
    prior_spread: float  # The usual error of the difference between two moves' priors.
    confidence: float  # A move drops out when, even with this many standard errors added,
    tolerance: float  # it would lead by no more than this.


class Lead(NamedTuple):
    size: float
    error: float


class Elimination:
    """All moves meet the same deals, so that luck cancels from their differences."""

    def __init__(self, trials: Trials, priors: Sequence[float], settings: Settings) -> None:
        self._priors, self._settings = priors, settings
        self.leader = priors.index(max(priors))
        running = list(range(len(priors)))
        self.results = list(trials(running, range(settings.first_round)))
        spent = settings.first_round * len(running)
        while len(running := self._contenders(running)) > 1:
            played = len(self.results[self.leader])
            deals = min(played // 2, (settings.budget - spent) // len(running))
            if deals <= 0:
                break
            more = trials(running, range(played, played + deals))
            for move, results in zip(running, more, strict=True):
                self.results[move] = np.concatenate([self.results[move], results])
            spent += deals * len(running)

    def differences(self, move: int, other: int) -> Array:
        """By measure, on each deal that both were tried on."""
        deals = min(len(self.results[move]), len(self.results[other]))
        differences: Array = self.results[move][:deals] - self.results[other][:deals]
        return differences

    def measured_lead(self, move: int, other: int) -> Lead:
        differences = self.differences(move, other)[:, self._settings.measure]
        deals, mean = len(differences), differences.mean()
        squares = np.square(differences - mean).sum() + self._settings.trial_spread**2
        return Lead(float(mean), float(squares**0.5 / deals))

    def _lead(self, move: int) -> Lead:
        """Over the leader, by the trials and the priors, each weighted by its precision."""
        if move == self.leader:
            return Lead(0, 0)
        size, error = self.measured_lead(move, self.leader)
        doubt = error**2 / (error**2 + self._settings.prior_spread**2)
        prior = self._priors[move] - self._priors[self.leader]
        return Lead((1 - doubt) * size + doubt * prior, error * (1 - doubt) ** 0.5)

    def _contenders(self, running: list[int]) -> list[int]:
        leads = {move: self._lead(move) for move in running}
        best = max(running, key=lambda move: leads[move].size)
        if best != self.leader:
            self.leader = best
            leads = {move: self._lead(move) for move in running}
        return [
            move
            for move, (size, error) in leads.items()
            if move == best or size + self._settings.confidence * error > self._settings.tolerance
        ]
