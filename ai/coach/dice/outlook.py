"""All that the coach says of one move. Sentences and pictures quote these same figures."""

from functools import cached_property
from typing import NamedTuple

from ai.cancel import Cancel
from ai.coach.advisor import SEED
from ai.coach.dice.odds import Odds
from ai.coach.dice.sums import Sum
from ai.dice.master.estimates import Raising
from ai.dice.master.round_ends import Endings
from ai.dice.odds import chance, exact_chance
from ai.move_values import master
from core.dice import EXACT, Bid, Move, View
from core.dice.view import height

EVEN = 0.5
LEAST_SHOWN = 0.01
NEARLY_ALL = 0.8


class Row(NamedTuple):
    """A move in the picture. A call's odds are those of the standing bid."""

    move: Move
    bid: Bid
    plain: float  # that the bid is true, by the seat's own cup; for an exact call, exactly right
    true: float  # the same, with the bids read
    lost: float  # that the seat loses a die in this round
    at_once: float  # the part of that in which the call is wrong, or the bid is caught
    sum: Sum


class Outlook:
    """Chances are in whole percent. The play-outs are those that gave the move its cost."""

    def __init__(
        self, odds: Odds, move: Move, cancel: Cancel | None = None, seed: int = SEED
    ) -> None:
        self.odds, self.view, self.move = odds, odds.view, move
        self._cancel, self._seed = cancel, seed
        bid = move if isinstance(move, Bid) else self.view.standing
        assert bid
        self.bid, self.held = bid, self.view.matching(bid.face)
        self.plain = shown(float((exact_chance if move == EXACT else chance)(self.view, bid)))
        self.true = shown(odds.exact(bid) if move == EXACT else odds.true(bid))
        self.sum = Sum.of(odds, bid.face)

    @cached_property
    def endings(self) -> Endings:
        found: Endings = master("dice").endings(
            self.view, self.move, self._seed, cancel=self._cancel, against=self.odds.against
        )
        return found

    @property
    def is_bid(self) -> bool:
        return isinstance(self.move, Bid)

    @property
    def at_once(self) -> float:
        """That the call is wrong, or that the next seat catches the bid."""
        false = shown(1 - self.true)
        if self.is_bid:
            return min(shown(self.endings.at_once), false)
        return false if self.move == EXACT else self.true

    @property
    def later(self) -> float:
        """That a die is lost once the bidding has come back."""
        return shown(self.lost - self.at_once)

    @property
    def lost(self) -> float:
        if not self.is_bid:
            return self.at_once
        lost = min(self.at_once + self.endings.later, 1 - LEAST_SHOWN * bool(self.true))
        return shown(max(lost, LEAST_SHOWN))

    @property
    def trapped(self) -> float:
        return min(shown(self.endings.trapped), self.true)

    @property
    def called(self) -> float:
        """That the next seat calls the bid, rightly or not."""
        return self.at_once + self.trapped

    @cached_property
    def _raising(self) -> dict[int, Raising]:
        return self.odds.raising(self.bid)

    @property
    def raised(self) -> float:
        """That the next seat raises the bid."""
        return shown(min(sum(it.raises for it in self._raising.values()), 1 - self.at_once))

    @property
    def needs(self) -> int | None:
        """The next seat mostly raises with so many of the face or more.

        None unless that is where most of its raises come from, and the bid may be false even so;
        or if it nearly always holds so many.
        """
        raising = self._raising
        doubting = (held for held, it in raising.items() if it.raises < EVEN * it.holds)
        needs = max(doubting, default=-1) + 1
        if needs and sum(it.holds for held, it in raising.items() if held >= needs) > NEARLY_ALL:
            return None
        backed = sum(it.raises for held, it in raising.items() if held >= needs)
        telling = backed > self.raised / 2 and self.held + needs < self.bid.quantity
        return needs if telling else None

    @property
    def back(self) -> float:
        return shown(min(max(self.endings.back, self.later, LEAST_SHOWN), 1 - LEAST_SHOWN))

    @property
    def comes_back_as(self) -> Bid | None:
        """The median of the bids that stand when the turn is back."""
        returns, so_far = self.endings.returns, 0.0
        for bid in sorted(returns, key=self.height):
            so_far += returns[bid]
            if so_far > self.endings.back / 2:
                return bid
        return None

    def back_on(self, face: int) -> float:
        """That the turn comes back with a bid on this face, out of the times that it does."""
        on_face = sum(chance for bid, chance in self.endings.returns.items() if bid.face == face)
        return shown(on_face / self.endings.back) if on_face else 0.0

    def height(self, bid: Bid) -> tuple[int, int]:
        return height(bid, self.view.ones)

    def row(self) -> Row:
        return Row(self.move, self.bid, self.plain, self.true, self.lost, self.at_once, self.sum)


def shown(chance: float) -> float:
    """In whole percent. Rounding never makes it look certain or impossible."""
    if 0 < round(chance, 9) < 1:
        return min(max(round(chance, 2), LEAST_SHOWN), 1 - LEAST_SHOWN)
    return float(chance > EVEN)


def next_seat(view: View) -> int:
    following = ((view.seat + step) % view.seats for step in range(1, view.seats))
    return next(seat for seat in following if view.counts[seat])
