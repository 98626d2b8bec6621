"""Reading the other cups as `ai.dice.odds` does. A spread is chances by count, round and face."""

from functools import cache, reduce

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.moves import EACH_FACE, ONES, PLAIN, WILD, face_of
from ai.dice.bulk.rounds import Rounds
from ai.dice.odds import SIDES, Trust
from ai.weights import Array
from core.dice import DICE_PER_CUP

EACH_COUNT = np.arange(DICE_PER_CUP + 1)


def read_cups(rounds: Rounds, trust: Trust) -> tuple[Array, Array]:
    """The spreads of the next seat's cup, and of all the other hidden cups together."""
    follower, *rest = (
        _spreads(trust)[
            :,
            rounds.ones,
            rounds.own(rounds.counts, steps) * (steps < rounds.players),
            rounds.own(rounds.chosen, steps),
        ]
        for steps in range(1, max(rounds.players.max(), 3))
    )
    return follower, reduce(together, rest)


def together(first: Array, second: Array) -> Array:
    total = np.zeros((len(first) + len(second) - 1, *first.shape[1:]), np.float32)
    for count, chance in enumerate(second):
        total[count : count + len(first)] += chance * first
    return total


def at_least(spread: Array, bids: Array, needed: Array) -> Array:
    """For a row of bids in each round, the chance of so many dice on the bid's face."""
    tails = np.zeros((len(spread) + 1, *spread.shape[1:]), np.float32)
    for count in reversed(range(len(spread))):
        tails[count] = tails[count + 1] + spread[count]
    column = SIDES * np.arange(len(bids))[:, None] + face_of(bids)
    row = np.minimum(np.maximum(needed, 0), len(spread))
    chances: Array = tails.take(row * tails[0].size + column)
    return chances


def face_chances(ones: int, trust: Trust) -> Array:
    """By cup and face: the chance that a seat which is trusted so far names that face."""
    biddable = (ones != WILD) | (EACH_FACE > 0)
    pull = biddable * float(trust.pull) ** cups.HELD[int(ones != PLAIN)]
    honest, bluffs = pull / pull.sum(axis=1, keepdims=True), trust.bluffs / 100
    chances: Array = (1 - bluffs) * honest + bluffs / biddable.sum()
    return chances


@cache
def _spreads(trust: Trust) -> Array:
    """Chances by count, what ones are, size of cup, set of faces named and face."""
    named = np.arange(1 << SIDES)[:, None] >> EACH_FACE & 1
    spreads = np.empty((len(EACH_COUNT), len(ONES), len(EACH_COUNT), *named.shape), np.float32)
    for ones in range(len(ONES)):
        posterior = cups.CHANCE * np.exp(named @ np.log(face_chances(ones, trust)).T)
        holds = EACH_COUNT[:, None, None] == cups.HELD[int(ones != PLAIN)]
        for size, of_size in enumerate(map(cups.of_size, EACH_COUNT.tolist())):
            spreads[:, ones, size] = posterior[:, of_size] @ holds[:, of_size]
    spreads /= spreads.sum(axis=0)
    return spreads
