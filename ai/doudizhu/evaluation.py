"""The one evaluation behind every level: what it will cost to get rid of a hand.

A weak play costs a turn, and one that wins the lead earns some of that back. A hand costs what
its cheapest split into plays does. Costs have no unit; a low single is about 200.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from ai.doudizhu.plans import Planner
from ai.doudizhu.threats import SURE, Holding, none_of
from core.doudizhu import Play, Shape, View, count_ranks


class Price(NamedTuple):
    weak: int  # the cost of a play that many others top
    unbeatable: int  # and of one that none does
    willing: int  # percent of the time that an opponent spends a higher play on it


TRIPLET = Price(190, -45, 70)
PRICES = {
    Shape.SINGLE: Price(200, -70, 41),
    Shape.PAIR: Price(140, -45, 53),
    Shape.TRIPLET: TRIPLET,
    Shape.TRIPLET_WITH_SINGLE: TRIPLET,
    Shape.TRIPLET_WITH_PAIR: TRIPLET,
}
LONG_PLAY = Price(125, 25, 50)
BOMB_COST = -435
ROCKET_COST = -465
SOFT_BOMB_COST = -300
NEVER = 10_000  # dearer than any way of playing the same cards apart
WILLING = 42  # percent, when judging whether a play will keep the lead
LONGEST_RUN = 12  # cards: a bigger hand is not searched for a run to the finish


class Evaluation:
    """One hand against its opponents. Chances are out of `SURE`."""

    def __init__(self, view: View, opponents: Sequence[Holding], keeps_runs: bool = True) -> None:
        self._view = view
        self._opponents = opponents
        self._untopped: dict[tuple[int, ...], int] = {}
        self.cost = self._planner(self.price if keeps_runs else self._price_without_runs).cost

    def price(self, play: Play) -> int:
        if play.doubles and play.stand_ins:
            return SOFT_BOMB_COST
        if play.doubles:
            return ROCKET_COST if play.shape is Shape.ROCKET else BOMB_COST
        weak, unbeatable, willing = PRICES.get(play.shape, LONG_PLAY)
        return weak + (unbeatable - weak) * self.holds(play, willing) // SURE

    def holds(self, play: Play, willing: int = WILLING) -> int:
        """The chance that no opponent tops `play` with its own shape."""
        key = (len(play.ranks), play.length, play.rank, play.doubles, willing)
        if key not in self._untopped:
            answers = [chance for other in self._opponents for chance in other.answers(play)]
            self._untopped[key] = none_of(answers, willing)
        return self._untopped[key]

    def runs_out(self, play: Play) -> int:
        """Roughly, the chance that `play` and all the rest go without losing the lead."""
        if len(self._view.hand) > LONGEST_RUN:
            return 0
        # The last play may be topped, so one expected loss of the lead comes free.
        lost = self._lost_leads.cost(without=play.cards(self._view.wild))
        rest = min(max(2 * SURE - lost, 0), SURE)
        return self.holds(play, willing=100) * rest // SURE

    def lets_out(self, play: Play) -> int:
        """The chance that an opponent goes out on top of `play`."""
        return max(other.goes_out_on(play) for other in self._opponents)

    def _price_without_runs(self, play: Play) -> int:
        return self.price(play) if play.length == 1 else NEVER

    @cached_property
    def _lost_leads(self) -> Planner:
        return self._planner(lambda play: SURE - self.holds(play, willing=100))

    def _planner(self, price: Callable[[Play], int]) -> Planner:
        view = self._view
        allowance = view.allowance_of(view.seat)
        return Planner(count_ranks(view.hand), price, wild=view.wild, allowance=allowance)
