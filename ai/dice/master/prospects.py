"""What the cup sizes are worth to one seat, if all the later rounds are played among equals.

Given who tends to lose a round, the game is worked back from its end. Dice regained in later
rounds are left out. Seats are counted from the one whose prospects these are.
"""

from functools import cache

import numpy as np

from ai.weights import Array
from core.dice import POINTS_PER_DIE, HouseRules, View

POINTS, WINS = range(2)


def chances_to_lose(counts: Array) -> Array:
    """By round and seat. A bigger cup knows more: among Masters its odds go as 1 / √dice."""
    odds = (counts > 0) / np.sqrt(np.maximum(counts, 1))
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances


class Prospects:
    def __init__(self, rules: HouseRules) -> None:
        seats, base = rules.seats, rules.dice + 1
        self._units = base ** np.arange(seats)
        counts = np.arange(base**seats)[:, None] // self._units % base
        rivals, total = np.count_nonzero(counts[:, 1:], axis=1), counts.sum(axis=1)
        place_points = np.array([rules.place_points(1 + ahead) for ahead in range(seats)])
        points = place_points[rivals] + POINTS_PER_DIE * counts[:, 0]
        self._worth = np.stack([points, rivals == 0], axis=1, dtype=np.float32)  # by the sizes
        for dice in range(2, total.max() + 1):
            now = np.flatnonzero((total == dice) & (counts[:, 0] > 0) & (rivals > 0))
            losing = chances_to_lose(counts[now])[:, :, None]
            self._worth[now] = (losing * self.after(counts[now], -1)).sum(axis=1)

    def after(self, counts: Array, change: Array | int) -> Array:
        """Points and the chance to win, by round and by the seat whose cup changes by so much."""
        sizes = (counts @ self._units)[:, None] + change * (counts > 0) * self._units
        worth: Array = self._worth[sizes]
        return worth

    def outcomes(self, counts: Array, full_cup: Array) -> Array:
        """As `after`: first for each seat's loss, and then for its right exact call."""
        return np.stack([self.after(counts, -1), self.after(counts, counts < full_cup[:, None])], 1)


prospects_under = cache(Prospects)


def die_at_stake(view: View) -> int:
    """The points between the seat's losing this round and another seat's losing it."""
    counts = np.roll(view.counts, -view.seat)
    (points,) = prospects_under(view.rules).after(counts[None], -1)[:, :, POINTS]
    return round(float(points[1:][counts[1:] > 0].mean() - points[0]))
