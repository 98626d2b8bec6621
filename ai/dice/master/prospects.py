"""What lasts from round to round: the cup sizes, and what they are worth to one seat.

No move depends on an earlier round, so the game is a walk from sizes to sizes. Given who tends to
lose a round, it is worked back from its end. Dice regained in later rounds are left out.
Seats are counted from the one whose prospects these are.
"""

from typing import NamedTuple

import numpy as np

from ai.weights import Array
from core.dice import POINTS_PER_DIE, HouseRules

POINTS, WINS = range(2)
FEW_DICE = 4


class Form(NamedTuple):
    """What adds to a seat's log-odds of losing a round, at a table of one kind of opponent."""

    # For an opponent, compared with a player who follows the coach:
    weakness: float = 0
    weakness_in_duel: float = 0  # further, with two seats left
    weakness_with_few_dice: float = 0  # further, times `FEW_DICE` over the dice in play
    # For anyone:
    size: float = 0  # times the logarithm of its dice
    size_in_duel: float = 0
    opening: float = 0
    opening_in_duel: float = 0
    following: float = 0  # for the seat after the opener, with three seats or more


OWN_TERMS = 3  # the fields of a form that apply to that opponent alone


def terms(counts: Array, opener: Array) -> list[Array]:
    """By round and seat, what each field of `Form` is multiplied by."""
    seat = np.arange(counts.shape[-1])
    duel = np.count_nonzero(counts, axis=-1, keepdims=True) == 2
    rival, size, opens = seat > 0, np.log(np.maximum(counts, 1)), seat == opener[..., None]
    follows = seat == _first_in(counts, opener + 1)[..., None]
    return [
        *(rival, rival & duel, rival * FEW_DICE / counts.sum(axis=-1, keepdims=True)),
        *(size, size * duel, opens, opens & duel, follows & ~duel),
    ]


class Prospects:
    def __init__(self, rules: HouseRules, forms: tuple[Form, ...]) -> None:
        """`forms` are those of the other seats, in turn order."""
        seats, self._base = rules.seats, rules.dice + 1
        self._units = self._base ** np.arange(seats)
        by_seat = np.array([Form(), *forms], np.float32)
        by_seat[:, OWN_TERMS:] = by_seat[1:, OWN_TERMS:].mean(axis=0)

        counts = np.arange(self._base**seats)[:, None] // self._units % self._base
        rivals, total = np.count_nonzero(counts[:, 1:], axis=1), counts.sum(axis=1)
        # Points and the chance to win, by the sizes and by the last round's loser.
        self._worth = np.zeros((len(counts), seats, 2), np.float32)
        place_points = np.array([rules.place_points(1 + ahead) for ahead in range(seats)])
        self._worth[:, :, POINTS] = (place_points[rivals] + POINTS_PER_DIE * counts[:, 0])[:, None]
        self._worth[rivals == 0, :, WINS] = 1
        for dice in range(2, total.max() + 1):
            now = np.flatnonzero((total == dice) & (counts[:, 0] > 0) & (rivals > 0))
            sizes = counts[now, None]
            opener = _first_in(sizes, np.arange(seats))
            odds = np.exp(sum(map(np.multiply, terms(sizes, opener), by_seat.T))) * (sizes > 0)
            self._worth[now] = odds / odds.sum(axis=2, keepdims=True) @ self.after(counts[now], -1)

    def after(self, counts: Array, change: Array | int) -> Array:
        """Points and the chance to win, by round and by the seat whose cup changes by so much."""
        sizes = (counts @ self._units)[:, None] + change * (counts > 0) * self._units
        worth: Array = self._worth[sizes, np.arange(counts.shape[1])]
        return worth

    def outcomes(self, counts: Array, full_cup: Array) -> Array:
        """As `after`: first for each seat's loss, and then for its right exact call."""
        return np.stack([self.after(counts, -1), self.after(counts, counts < full_cup[:, None])], 1)


def _first_in(counts: Array, seat: Array) -> Array:
    """The first seat with dice, from this one on."""
    seats = counts.shape[-1]
    steps = (np.arange(seats) - seat[..., None]) % seats
    first: Array = np.where(counts > 0, steps, seats).argmin(axis=-1)
    return first
