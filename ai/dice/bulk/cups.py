"""Every cup that can be thrown, and the plain odds that follow."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, factorial, prod

import numpy as np

from ai.dice.odds import SIDES
from ai.weights import Array
from core.dice import DICE_PER_CUP, MOST_SEATS, count_matching

MOST_DICE = MOST_SEATS * DICE_PER_CUP

CUPS = [
    cup
    for size in range(DICE_PER_CUP + 1)
    for cup in combinations_with_replacement(range(1, SIDES + 1), size)
]
"""Sorted cups, the smaller first. Arrays of rounds name a cup by its place here."""

CUP_NUMBER = {cup: number for number, cup in enumerate(CUPS)}
FIRST_CUP = np.searchsorted([len(cup) for cup in CUPS], np.arange(DICE_PER_CUP + 2))
HELD = np.array(
    [
        [[count_matching(cup, face, wild) for face in range(1, SIDES + 1)] for cup in CUPS]
        for wild in (False, True)
    ]
)
"""The dice that count, by whether ones are wild, by cup and by face."""

THROWS = np.array(
    [factorial(len(cup)) // prod(map(factorial, Counter(cup).values())) for cup in CUPS]
)
"""How many of the equally likely throws give each cup."""

CHANCE = THROWS / np.array([SIDES ** len(cup) for cup in CUPS])

_WIDTH = MOST_DICE + 2
_EXACTLY = np.array(
    [
        [comb(dice, k) * share**k * (1 - share) ** (dice - k) for k in range(_WIDTH)]
        for dice in range(MOST_DICE + 1)
        for share in (1 / SIDES, 2 / SIDES)
    ]
)
_AT_LEAST = _EXACTLY[:, ::-1].cumsum(axis=1)[:, ::-1].astype(np.float32)
_CUP_OF_THROW = np.repeat(np.arange(len(CUPS)), THROWS)
_FIRST_THROW = np.cumsum([0, *(SIDES**size for size in range(DICE_PER_CUP))])


def of_size(size: int) -> slice:
    return slice(FIRST_CUP[size], FIRST_CUP[size + 1])


def at_least(needed: Array, dice: Array, sides: Array) -> Array:
    """The chance that `needed` or more of these unseen dice count, if one or two `sides` do."""
    row = 2 * dice + sides - 1
    chances: Array = _AT_LEAST.take(row * _WIDTH + np.minimum(np.maximum(needed, 0), _WIDTH - 1))
    return chances


def throw(counts: Array, rng: np.random.Generator) -> Array:
    """A random cup of each of these sizes."""
    thrown: Array = _CUP_OF_THROW[_FIRST_THROW[counts] + rng.integers(SIDES**counts)]
    return thrown
