"""Master's training: under all rules, among itself, the other bots, strangers and an exploiter."""

from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path

import numpy as np
from numpy.random import Generator

from ai.dice.bulk.choices import Strategy
from ai.dice.bulk.games import Games, win_rate
from ai.dice.bulk.strategies import LEVELS
from ai.dice.master.prospects import POINTS
from ai.dice.master.strategy import Policy
from ai.training.dice.exploiter import Exploiter
from ai.training.dice.sparring import (
    YARDSTICKS,
    Leaper,
    random_calculator,
    random_creature_of_habit,
    random_guesser,
)
from ai.training.dice.tables import CRAWLER, LEARNER
from ai.training.dice.trainer import RoundTrainer
from ai.weights import Weights, prefixed, with_prefix
from core.dice import CLASSIC, MOST_SEATS, HouseRules

FIXED = YARDSTICKS | LEVELS
STRANGERS = ("calculator", "guesser", "another guesser", "creature of habit", "leaper")
OPPONENTS = (*FIXED, *STRANGERS)
# The share of new games of each kind. A name from OPPONENTS is the learner at a table of it.
# Simple bots teach it their habits, but also to be fooled by anyone who imitates them.
KINDS = {
    "self-play": 0.20,
    "one crawler": 0.07,  # who may bid below the floor, as people do
    "one exploiter": 0.18,  # who knows that the others are Masters, and learns to fool them
    "mixed": 0.03,
    "odds": 0.01,
    "greedy": 0.03,
    "reader": 0.13,
    "easy": 0.085,
    "medium": 0.005,
    "hard": 0.09,
    "calculator": 0.02,
    "guesser": 0.03,
    "another guesser": 0.03,
    "creature of habit": 0.08,
    "leaper": 0.01,
}
GUESTS = 0.6  # of the seats at a mixed table
LEAPS = 0.4  # of a leaper's bids
EXPLOITER, EXPLOITER_PREFIX = len(OPPONENTS), "exploiter."
EXPLOITER_EVERY = 4  # steps
EXPLOITER_PROGRESS = 0.7  # it stays at this point of its schedule, since its target moves

PERUDO = HouseRules.presets()["perudo"]
EVERY_RULES = [HouseRules(*options) for options in product(*HouseRules.CHOICES.values())]
# The share of new games under each list of rules.
RULES = (
    (0.50, [CLASSIC]),
    (0.18, [HouseRules.parse(f"perudo seats={seats}") for seats in HouseRules.CHOICES["seats"]]),
    (0.10, [HouseRules(seats) for seats in HouseRules.CHOICES["seats"]]),
    (0.22, EVERY_RULES),
)

MEASURED = ("easy", "odds", "greedy", "reader", "hard")
MEASURED_GAMES = 2000

_KIND = {name: number for number, name in enumerate(KINDS)}
_RIVAL = np.array([OPPONENTS.index(kind) if kind in OPPONENTS else LEARNER for kind in KINDS])
_RULES = [rules for _, listed in RULES for rules in listed]
_RULES_SHARES = [share / len(listed) for share, listed in RULES for _ in listed]


class League(RoundTrainer):
    rates = (1e-3, 5e-5)
    entropy_bonuses = (0.01, 0.005)
    plays_for = POINTS

    def __init__(self, saved: Weights | None, seed: int) -> None:
        super().__init__(saved, seed)
        twin = {name: array.copy() for name, array in self.mean.items()}
        own = with_prefix(EXPLOITER_PREFIX, saved or {})
        self._exploiter = Exploiter(Policy(self.mean), own or twin, seed + 1)

    def step(self, number: int, progress: float) -> int:
        if number % EXPLOITER_EVERY == 0:
            self._exploiter.step(number, EXPLOITER_PROGRESS)
        return super().step(number, progress)

    def state(self) -> Weights:
        return super().state() | prefixed(EXPLOITER_PREFIX, self._exploiter.state())

    def seat(self, count: int, rng: Generator) -> Games:
        kind = rng.choice(len(KINDS), count, p=[*KINDS.values()])
        exploited, drawn = (
            kind == _KIND["one exploiter"],
            rng.choice(len(_RULES), count, p=_RULES_SHARES),
        )
        rules = [
            CLASSIC if classic else _RULES[n] for classic, n in zip(exploited, drawn, strict=True)
        ]
        lineup = np.repeat(_RIVAL[kind, None], MOST_SEATS, axis=1)
        guests = rng.integers(len(OPPONENTS), size=lineup.shape)
        invited = (kind == _KIND["mixed"])[:, None] & (rng.random(lineup.shape) < GUESTS)
        lineup[invited] = guests[invited]
        position = rng.integers(np.array([each.seats for each in rules], int))
        lineup[np.arange(count), position] = np.select(
            [exploited, kind == _KIND["one crawler"]], [EXPLOITER, CRAWLER], LEARNER
        )
        return Games.begin(rules, lineup)

    def opponents(self, rng: Generator) -> Sequence[Strategy]:
        strangers = random_calculator(rng), random_guesser(rng), random_guesser(rng)
        oddities = random_creature_of_habit(rng), Leaper(random_guesser(rng), LEAPS)
        return (*FIXED.values(), *strangers, *oddities, Policy(self._exploiter.network, crawl=True))

    def measure(self, earlier: Sequence[Path]) -> Mapping[str, float]:
        """Wins at a table of each bot and of Hard at Perudo, and the exploiter's against it."""
        policy = Policy(self.mean)
        rates = {name: win_rate(policy, FIXED[name], MEASURED_GAMES) for name in MEASURED}
        at_perudo = win_rate(policy, FIXED["hard"], MEASURED_GAMES, PERUDO)
        exploited = self._exploiter.measure(earlier)["wins"]
        return rates | {"perudo": at_perudo, "exploiter": exploited, "entropy": self.entropy}
