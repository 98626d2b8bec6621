"""The first guess at a named opponent: a few rounds' worth of its usual tells, and no more."""

from functools import cache

import numpy as np

from ai.bots import MASTER
from ai.cast import CAST
from ai.dice import cast
from ai.dice.bulk import memory
from ai.dice.bulk.choices import Strategy
from ai.dice.bulk.games import Games
from ai.dice.bulk.rounds import Rounds
from ai.dice.bulk.strategies import LEVELS
from ai.dice.master import pupils
from ai.dice.master.strategy import shipped_policy
from ai.estimate import ORDINARY
from ai.weights import Array
from core.dice import CLASSIC, MOST_SEATS

STRATEGIES: dict[str, Strategy] = LEVELS | cast.STRATEGIES | pupils.STRATEGIES
WATCHED_TABLES = 256
GUESS_WEIGHT = 4  # in rounds


def strategy_of(name: str) -> Strategy:
    """How a level or a character plays. For Master, it is before any look-ahead."""
    return shipped_policy() if name in (MASTER, CAST[-1]) else STRATEGIES[name]


@cache
def first_guess(name: str) -> Array:
    """A tally of tells, from watching a round at tables of that opponent."""
    if name == ORDINARY:
        return np.zeros(memory.TALLY, np.float32)
    strategy, rng = strategy_of(name), np.random.default_rng(0)

    def decide(rounds: Rounds, _table: Array) -> Array:
        return strategy.choices(rounds, rng).pick(rng.random(len(rounds)))

    games = Games.begin([CLASSIC] * WATCHED_TABLES, np.zeros((WATCHED_TABLES, MOST_SEATS), int))
    watched, _ = games.play_round(decide, rng)
    guess: Array = GUESS_WEIGHT * watched.tallies[:, : CLASSIC.seats].mean(axis=(0, 1))
    return guess
