"""Master's training: under all rules, among itself, the hand-written bots and random strangers."""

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
from ai.training.dice.sparring import YARDSTICKS, Leaper, random_calculator, random_guesser
from ai.training.dice.tables import CRAWLER, LEARNER
from ai.training.dice.trainer import RoundTrainer
from core.dice import CLASSIC, MOST_SEATS, HouseRules

FIXED = YARDSTICKS | LEVELS
OPPONENTS = (*FIXED, "calculator", "guesser", "another guesser", "leaper")
# The share of new games of each kind. A name from OPPONENTS is the learner at a table of it.
# Simple bots teach it their habits, but also to be fooled by anyone who imitates them.
KINDS = {
    "self-play": 0.28,
    "one crawler": 0.15,  # who might pose as a simple bot to lure the others
    "mixed": 0.03,
    "odds": 0.02,
    "greedy": 0.04,
    "reader": 0.11,
    "easy": 0.14,
    "medium": 0.005,
    "hard": 0.115,
    "calculator": 0.02,
    "guesser": 0.04,
    "another guesser": 0.04,
    "leaper": 0.01,
}
GUESTS = 0.6  # of the seats at a mixed table
LEAPS = 0.4  # of a leaper's bids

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

    def seat(self, count: int, rng: Generator) -> Games:
        rules = [_RULES[number] for number in rng.choice(len(_RULES), count, p=_RULES_SHARES)]
        kind = rng.choice(len(KINDS), count, p=[*KINDS.values()])
        lineup = np.repeat(_RIVAL[kind, None], MOST_SEATS, axis=1)
        guests = rng.integers(len(OPPONENTS), size=lineup.shape)
        invited = (kind == _KIND["mixed"])[:, None] & (rng.random(lineup.shape) < GUESTS)
        lineup[invited] = guests[invited]
        position = rng.integers(np.array([each.seats for each in rules], int))
        lineup[np.arange(count), position] = np.where(
            kind == _KIND["one crawler"], CRAWLER, LEARNER
        )
        return Games.begin(rules, lineup)

    def opponents(self, rng: Generator) -> Sequence[Strategy]:
        strangers = random_calculator(rng), random_guesser(rng), random_guesser(rng)
        return (*FIXED.values(), *strangers, Leaper(random_guesser(rng), LEAPS))

    def measure(self, earlier: Sequence[Path]) -> Mapping[str, float]:
        """Wins at a table of each bot, and of Hard at Perudo."""
        policy = Policy(self.mean)
        rates = {name: win_rate(policy, FIXED[name], MEASURED_GAMES) for name in MEASURED}
        at_perudo = win_rate(policy, FIXED["hard"], MEASURED_GAMES, PERUDO)
        return rates | {"perudo": at_perudo, "entropy": self.entropy}
