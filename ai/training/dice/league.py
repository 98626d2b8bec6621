"""Master's training: under all rules, among itself, the other bots, strangers and an exploiter."""

from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from statistics import fmean

import numpy as np
from numpy.random import Generator

from ai.dice.bulk.games import Games, win_rate
from ai.dice.bulk.rounds import Rounds
from ai.dice.master.network import PREDICTOR
from ai.dice.master.prospects import POINTS
from ai.dice.master.strategy import Policy
from ai.training.dice.batches import moves_to_predict
from ai.training.dice.exploiter import Exploiter
from ai.training.dice.learner import PREDICTOR_WIDTHS, prediction_gradient
from ai.training.dice.sparring import NAMED, STRANGERS, WRITTEN, Opponents
from ai.training.dice.tables import CRAWLER, LEARNER, Played
from ai.training.dice.trainer import BATCH, Learning, RoundTrainer
from ai.weights import Array, Weights, prefixed, with_prefix
from core.dice import CLASSIC, MOST_SEATS, HouseRules

# The share of new games of each kind. One of `NAMED` is the learner at a table of it.
KINDS = {
    "self-play": 0.07,
    "self-play of two": 0.05,  # where a flaw costs most, and which long games seldom reach
    "one crawler": 0.04,  # who may bid below the floor, as people do
    "one exploiter": 0.08,  # who knows that the others are Masters, and learns to fool them
    "one stranger": 0.03,
    "like strangers": 0.25,  # who all play in one way
    "mixed": 0.10,
    "easy": 0.06,
    "medium": 0.01,
    "hard": 0.05,
    "odds": 0.01,
    "greedy": 0.01,
    "reader": 0.03,
    "bluffer": 0.02,
    "forgetful": 0.01,
    "veteran": 0.18,
}
NAMED_GUESTS = 0.35  # of the opponents at a mixed table; the rest are strangers
SWITCHES = 0.015  # the chance, each round, that an opponent takes up another way of playing
# Likewise, that every cup is filled again. Otherwise full cups would never meet known habits, as
# they do when the coach is told who is at the table.
REFILLS = 0.04
EXPLOITER_PREFIX = "exploiter."
EXPLOITER_EVERY = 5  # steps
EXPLOITER_PROGRESS = 0.4  # it stays at this point of its schedule, since its target moves

EVERY_RULES = [HouseRules(*options) for options in product(*HouseRules.CHOICES.values())]
# The share of new games under each list of rules.
RULES = (
    (0.60, [CLASSIC]),
    (0.15, [HouseRules.parse(f"perudo seats={seats}") for seats in HouseRules.CHOICES["seats"]]),
    (0.07, [HouseRules(seats) for seats in HouseRules.CHOICES["seats"]]),
    (0.18, EVERY_RULES),
)
FIXED_RULES = {"one exploiter": CLASSIC, "self-play of two": HouseRules(seats=2)}

MEASURED = ("easy", "reader", "hard")
MEASURED_GAMES = 1500

_RIVAL = np.array([NAMED.index(kind) if kind in NAMED else LEARNER for kind in KINDS])
_RULES = [rules for _, listed in RULES for rules in listed]
_RULES_SHARES = [share / len(listed) for share, listed in RULES for _ in listed]


class League(RoundTrainer):
    rates = (1e-3, 5e-5)
    entropy_bonuses = (0.02, 0.012)
    plays_for = POINTS

    def __init__(self, saved: Weights | None, seed: int) -> None:
        super().__init__(saved, seed)
        rng, master = np.random.default_rng([seed, 0]), Policy(self.policy.mean)
        self.predictor, self.surprise = Learning(PREDICTOR, PREDICTOR_WIDTHS, saved, rng), 0.0
        twin = {name: array.copy() for name, array in self.policy.model().items()}
        own = with_prefix(EXPLOITER_PREFIX, saved or {})
        self._exploiter = Exploiter(master, own or twin, seed + 1)
        exploiting = Policy(self._exploiter.policy.latest, crawl=True)
        self._opponents = Opponents(master, exploiting, np.random.default_rng(seed))

    def step(self, number: int, progress: float) -> int:
        if number % EXPLOITER_EVERY == 0:
            self._exploiter.step(number, EXPLOITER_PROGRESS)
        return super().step(number, progress)

    def learn(self, played: Played, number: int, progress: float, rng: Generator) -> None:
        super().learn(played, number, progress, rng)
        surprises = []
        for sight, option in moves_to_predict(played, BATCH // 2, rng):
            gradients, surprise = prediction_gradient(self.predictor.latest, sight, option)
            surprises.append(surprise)
            self.predictor.descend(gradients, self.rate(progress))
        self.surprise = fmean(surprises)
        self.predictor.average(number)

    def next_games(self, played: Played, rng: Generator) -> Games:
        games = played.games
        lineup, counts = games.lineup, games.counts
        switches = (lineup >= 0) & (rng.random(lineup.shape) < SWITCHES)
        refills = (rng.random(len(lineup)) < REFILLS) & ~games.one_die_round
        return games._replace(
            lineup=np.where(switches, _guests(lineup.shape, rng), lineup),
            counts=np.where(refills[:, None], games.full_cup[:, None] * (counts > 0), counts),
        )

    def state(self) -> Weights:
        exploiter = prefixed(EXPLOITER_PREFIX, self._exploiter.state())
        return super().state() | self.predictor.state() | exploiter

    def model(self) -> Weights:
        return super().model() | self.predictor.model()

    def seat(self, count: int, rng: Generator) -> Games:
        number = rng.choice(len(KINDS), count, p=[*KINDS.values()])
        kind, stranger = (
            np.array([*KINDS])[number],
            len(NAMED) + rng.integers(STRANGERS, size=count),
        )
        drawn = rng.choice(len(_RULES), count, p=_RULES_SHARES)
        rules = [FIXED_RULES.get(each, _RULES[n]) for each, n in zip(kind, drawn, strict=True)]
        rival = np.where(kind == "like strangers", stranger, _RIVAL[number])
        lineup = np.where(
            kind[:, None] == "mixed", _guests((count, MOST_SEATS), rng), rival[:, None]
        )
        position = rng.integers(np.array([each.seats for each in rules], int))
        lineup[np.arange(count), position] = np.select(
            [kind == "one exploiter", kind == "one crawler", kind == "one stranger"],
            [NAMED.index("exploiter"), CRAWLER, stranger],
            LEARNER,
        )
        return Games.begin(rules, lineup)

    def opponents(self, who: Array, rounds: Rounds, rng: Generator) -> Array:
        return self._opponents.moves(who, rounds, rng)

    def measure(self, earlier: Sequence[Path]) -> Mapping[str, float]:
        """Wins at a table of each bot, and the exploiter's against it."""
        policy = Policy(self.policy.mean)
        rates = {name: win_rate(policy, WRITTEN[name], MEASURED_GAMES) for name in MEASURED}
        exploited = self._exploiter.measure(earlier)["wins"]
        return rates | {"exploiter": exploited, "entropy": self.entropy, "surprise": self.surprise}


def _guests(shape: tuple[int, ...], rng: Generator) -> Array:
    named = rng.integers(len(NAMED), size=shape)
    strangers = len(NAMED) + rng.integers(STRANGERS, size=shape)
    return np.where(rng.random(shape) < NAMED_GUESTS, named, strangers)
