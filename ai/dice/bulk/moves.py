"""Moves as numbers. Faces count from 0, and the bids on one quantity stand side by side."""

import numpy as np

from ai.dice.bulk.cups import MOST_DICE
from ai.dice.odds import SIDES
from ai.weights import Array
from core.dice import CALL, EXACT, Bid, HouseRules, Move

CALLED, CALLED_EXACT = -1, -2  # which are also their columns in a row of choices
RAISES = slice(CALLED_EXACT)  # the other columns
NO_BID = -1
EACH_FACE = np.arange(SIDES)

ONES = tuple(HouseRules.CHOICES["ones"])
WILD, BIDDABLE, PLAIN = map(ONES.index, ("wild", "biddable", "plain"))


def quantity(bids: Array) -> Array:
    claimed: Array = bids // SIDES + 1
    return claimed


def face_of(bids: Array) -> Array:
    faces: Array = bids % SIDES
    return faces


def bid_of(claimed: Array, face: Array) -> Array:
    bids: Array = (claimed - 1) * SIDES + face
    return bids


def height(claimed: Array, face: Array, ones: Array | int) -> Array:
    """What bids are ranked by, as in `core.dice.height`."""
    of_wild_ones = (face == 0) & (ones != PLAIN)
    rank: Array = claimed * (SIDES + 1) * (1 + of_wild_ones) + face + SIDES * of_wild_ones
    return rank


def move_of(number: int) -> Move:
    if number < 0:
        return CALL if number == CALLED else EXACT
    return Bid(int(number) // SIDES + 1, int(number) % SIDES + 1)


def number_of(move: Move) -> int:
    if isinstance(move, Bid):
        return (move.quantity - 1) * SIDES + move.face - 1
    return CALLED if move == CALL else CALLED_EXACT


def _cheapest(ones: int) -> Array:
    standing = np.append(np.arange(MOST_DICE * SIDES), NO_BID)
    to_top = height(quantity(standing), face_of(standing), ones)
    heights = height(np.arange(1, 2 * MOST_DICE + 2), EACH_FACE[:, None], ones)
    return np.column_stack([row.searchsorted(to_top, "right") + 1 for row in heights])


CHEAPEST = np.array([*map(_cheapest, range(len(ONES)))])
"""The lowest quantity that tops a bid: by what ones are, by that bid and by face."""

SIDES_THAT_COUNT = 1 + (np.arange(len(ONES)) != PLAIN)[:, None] * (EACH_FACE > 0)
"""By what ones are, and by face."""
