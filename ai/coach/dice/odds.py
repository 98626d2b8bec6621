"""How the coach reads the table."""

from ai.bots import MASTER, is_available
from ai.dice.master.estimates import Raising
from ai.dice.odds import SIDES, chance, exact_chance, sides_for
from ai.estimate import Names
from ai.move_values import master
from core.dice import Bid, View


class Odds:
    """Given the bids and who made them; without the Master's models, from the cup alone."""

    def __init__(self, view: View, against: Names) -> None:
        self.view, self.against = view, against
        self.reads = is_available("dice", MASTER)

    def true(self, bid: Bid) -> float:
        if not self.reads:
            return float(chance(self.view, bid))
        return float(master("dice").chance_given_bids(self.view, bid, self.against))

    def exact(self, bid: Bid) -> float:
        if not self.reads:
            return float(exact_chance(self.view, bid))
        return float(master("dice").exact_chance_given_bids(self.view, bid, self.against))

    def raising(self, bid: Bid) -> dict[int, Raising]:
        """Of the next seat, by the number of its own dice that count for the bid."""
        return dict(master("dice").raises_by_holding(self.view, bid, self.against))

    def added(self, face: int) -> dict[int, float]:
        """By other seat that has bid, in turn: the dice that its bids add to the plain count."""
        if not self.reads:
            return {}
        view, held = self.view, master("dice").probable_holdings(self.view, self.against)
        share = sides_for(view, face) / SIDES
        bidders = (seat for seat, _ in view.bids if seat != view.seat)
        return {seat: held[seat][face] - share * view.counts[seat] for seat in bidders}
