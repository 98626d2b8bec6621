"""What lasts from round to round: the cup sizes, and what they are worth to each seat.

A layout lists the sizes from the opener on, with the empty cups last. A seat's place in that list
is its position. No move depends on an earlier round, so the game is a walk from layout to layout.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from ai.weights import Array
from core.dice import DICE_PER_CUP, PLACE_POINTS, POINTS_PER_DIE, SEATS

LAYOUTS = [
    sizes + (0,) * (SEATS - players)
    for players in range(1, SEATS + 1)
    for sizes in product(range(1, DICE_PER_CUP + 1), repeat=players)
]
LAYOUT_NUMBER = {layout: number for number, layout in enumerate(LAYOUTS)}
START = LAYOUT_NUMBER[(DICE_PER_CUP,) * SEATS]
COUNTS = np.array(LAYOUTS)
PLAYERS = np.count_nonzero(COUNTS, axis=1)
TOTAL = COUNTS.sum(axis=1)


def seating(counts: tuple[int, ...], opener: int) -> list[int]:
    """The seat in each position."""
    from_opener = [(opener + step) % SEATS for step in range(SEATS)]
    return sorted(from_opener, key=lambda seat: not counts[seat])


def _losses() -> tuple[Array, Array]:
    after = np.zeros((len(LAYOUTS), SEATS), int)
    came_from = np.zeros((len(LAYOUTS), SEATS, SEATS), int)
    for number, layout in enumerate(LAYOUTS):
        for loser in range(PLAYERS[number] if PLAYERS[number] > 1 else 0):
            counts = tuple(count - (at == loser) for at, count in enumerate(layout))
            came_from[number, loser] = order = seating(counts, loser)
            after[number, loser] = LAYOUT_NUMBER[tuple(counts[at] for at in order)]
    return after, came_from


AFTER, CAME_FROM = _losses()
"""By layout and loser: the next layout, and the old position of each of its positions."""


class Prospects(NamedTuple):
    """How the game is expected to end, by layout, by the round's loser and by position."""

    points: Array
    wins: Array


def prospects(loser_chances: Array) -> Prospects:
    """Works back from the last round, given who loses how often in each layout."""
    by_place = np.array([PLACE_POINTS[place] for place in range(1, SEATS + 1)])
    points = _work_back(loser_chances, by_place, POINTS_PER_DIE)
    return Prospects(points, _work_back(loser_chances, np.eye(SEATS)[0], 0))


def _work_back(loser_chances: Array, by_place: Array, per_die: int) -> Array:
    at_start = (by_place[0] + per_die * COUNTS) * (COUNTS > 0) * (PLAYERS == 1)[:, None] * 1.0
    worth = np.zeros((len(LAYOUTS), SEATS, SEATS))
    goes_to = CAME_FROM.argsort(axis=2)
    for total in range(2, TOTAL.max() + 1):
        now = np.flatnonzero((total == TOTAL) & (PLAYERS > 1))
        goes_out = np.eye(SEATS) * (COUNTS[now] == 1)[:, None]
        worth[now] = np.take_along_axis(at_start[AFTER[now]], goes_to[now], axis=2)
        worth[now] += goes_out * by_place[PLAYERS[now] - 1, None, None]
        worth[now] *= (COUNTS[now] > 0)[:, :, None]
        at_start[now] = np.einsum("nl,nlp->np", loser_chances[now], worth[now])
    return worth
