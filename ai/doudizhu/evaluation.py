"""The one evaluation behind every level: what it will cost to get rid of a hand.

Costs are in hundredths of a turn. A play that anyone can top costs about a turn; one that wins
the lead earns a turn back. A hand costs what its cheapest split into plays does.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ai.doudizhu.plans import Planner
from ai.doudizhu.threats import SURE, Holding, none_of
from core.doudizhu import Counts, Play, Shape


class Price(NamedTuple):
    weak: int  # the cost of a play that every rank tops
    unbeatable: int  # and of one that none does
    willing: int  # percent: how much each higher play that is out there counts against it


PRICES = {
    Shape.SINGLE: Price(110, -130, 28),
    Shape.PAIR: Price(105, -130, 42),
    Shape.TRIPLET: Price(100, -50, 60),
    Shape.TRIPLET_WITH_SINGLE: Price(100, -50, 60),
    Shape.TRIPLET_WITH_PAIR: Price(100, -50, 55),
}
LONG_PLAY = Price(100, 10, 70)
BOMB_COST = -170
ROCKET_COST = -230


class Evaluation:
    """One hand against its opponents."""

    def __init__(self, hand: Counts, opponents: Sequence[Holding]) -> None:
        self._opponents = opponents
        self._prices: dict[tuple[int, int, int], int] = {}
        self.cost = Planner(hand, self.price).cost

    def price(self, play: Play) -> int:
        if play.doubles:
            return ROCKET_COST if play.shape is Shape.ROCKET else BOMB_COST
        kind = (len(play.ranks), play.length, play.rank)
        if kind not in self._prices:
            weak, unbeatable, willing = PRICES.get(play.shape, LONG_PLAY)
            grip = none_of(self._answers(play), willing)
            self._prices[kind] = weak + (unbeatable - weak) * grip // SURE
        return self._prices[kind]

    def _answers(self, play: Play) -> list[int]:
        return [chance for opponent in self._opponents for chance in opponent.answers(play)]
