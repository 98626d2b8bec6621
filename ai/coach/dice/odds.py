"""The chances that reasons quote."""

from ai.bots import MASTER, is_available
from ai.dice.odds import chance, exact_chance
from ai.estimate import Names
from ai.move_values import master
from core.dice import Bid, View


class Odds:
    """Given the bids and who made them; without the Master's models, from the cup alone."""

    def __init__(self, view: View, against: Names) -> None:
        self._view, self._against = view, against
        self._master = master("dice") if is_available("dice", MASTER) else None

    def true(self, bid: Bid) -> float:
        if not self._master:
            return float(chance(self._view, bid))
        return float(self._master.chance_given_bids(self._view, bid, self._against))

    def exact(self, bid: Bid) -> float:
        if not self._master:
            return float(exact_chance(self._view, bid))
        return float(self._master.exact_chance_given_bids(self._view, bid, self._against))

    def called(self, bid: Bid) -> float:
        """That the next seat calls it at once."""
        if not self._master:
            return 1 - self.true(bid)
        return float(self._master.chance_called(self._view, bid, self._against))

    def caught(self, bid: Bid) -> float:
        """That the next seat calls it at once, and is right."""
        if not self._master:
            return 1 - self.true(bid)
        return float(self._master.chance_caught(self._view, bid, self._against))
