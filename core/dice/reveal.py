"""The end of a round, which the whole table sees."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from core.dice.moves import Bid, count_matching
from core.dice.rules import CLASSIC, HouseRules

Cups: TypeAlias = tuple[tuple[int, ...], ...]


class Turn(NamedTuple):
    seat: int
    bid: Bid


@dataclass(frozen=True, slots=True)
class Reveal:
    """A call or an exact call: the cups as they were lifted, and who paid for it."""

    cups: Cups
    bids: tuple[Turn, ...]
    caller: int
    exact: bool = False
    rules: HouseRules = CLASSIC
    one_die_round: bool = False

    @property
    def bid(self) -> Bid:
        return self.bids[-1].bid

    @property
    def bidder(self) -> int:
        return self.bids[-1].seat

    @property
    def wild(self) -> bool:
        """Whether ones counted for every face."""
        return self.rules.ones != "plain" and not self.one_die_round

    @property
    def found(self) -> int:
        return sum(count_matching(cup, self.bid.face, self.wild) for cup in self.cups)

    @property
    def loser(self) -> int | None:
        """Who loses a die: None after a right exact call, so never in the classic game."""
        if self.exact:
            return None if self.found == self.bid.quantity else self.caller
        return self.caller if self.found >= self.bid.quantity else self.bidder

    @property
    def gainer(self) -> int | None:
        """Who regains a die: the maker of a right exact call, unless that cup is full."""
        has_room = len(self.cups[self.caller]) < self.rules.dice
        return self.caller if self.loser is None and has_room else None
