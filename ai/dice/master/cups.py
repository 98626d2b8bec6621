"""Every cup that can be thrown, and the plain odds that follow."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, factorial, prod

import numpy as np

from ai.weights import Array
from core.dice import DICE_PER_CUP, FACES, SEATS, WILD, count_matching

SIDES = 6
MOST_DICE = SEATS * DICE_PER_CUP
MATCH_CHANCE = 2 / SIDES  # the face itself, or a one

CUPS = [
    cup
    for size in range(DICE_PER_CUP + 1)
    for cup in combinations_with_replacement(range(1, SIDES + 1), size)
]
"""Sorted cups, the smaller first. Arrays of tables name a cup by its place here."""

CUP_NUMBER = {cup: number for number, cup in enumerate(CUPS)}
FIRST_CUP = np.searchsorted([len(cup) for cup in CUPS], np.arange(DICE_PER_CUP + 2))
HELD = np.array([[count_matching(cup, face) for face in FACES] for cup in CUPS])
ONES = np.array([cup.count(WILD) for cup in CUPS])
THROWS = np.array(
    [factorial(len(cup)) // prod(map(factorial, Counter(cup).values())) for cup in CUPS]
)
"""How many of the equally likely throws give each cup."""

CHANCE = THROWS / np.array([SIDES ** len(cup) for cup in CUPS])

_EXACTLY = np.array(
    [
        [
            comb(dice, k) * MATCH_CHANCE**k * (1 - MATCH_CHANCE) ** (dice - k)
            for k in range(MOST_DICE + 2)
        ]
        for dice in range(MOST_DICE + 1)
    ]
)
_AT_LEAST = _EXACTLY[:, ::-1].cumsum(axis=1)[:, ::-1].astype(np.float32)
_CUP_OF_THROW = np.repeat(np.arange(len(CUPS)), THROWS)
_FIRST_THROW = np.cumsum([0, *(SIDES**size for size in range(DICE_PER_CUP))])


def of_size(size: int) -> slice:
    return slice(FIRST_CUP[size], FIRST_CUP[size + 1])


def at_least(needed: Array, dice: Array) -> Array:
    """The chance that `dice` unseen dice hold at least `needed` that match a face."""
    width = _AT_LEAST.shape[1]
    chances: Array = _AT_LEAST.take(dice * width + needed.clip(0, width - 1))
    return chances


def throw(counts: Array, rng: np.random.Generator) -> Array:
    """A random cup of each of these sizes."""
    thrown: Array = _CUP_OF_THROW[_FIRST_THROW[counts] + rng.integers(SIDES**counts)]
    return thrown
