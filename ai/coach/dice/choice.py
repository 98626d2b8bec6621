"""A played move beside the better one, and the ways in which they differ."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from ai.cancel import Cancel
from ai.coach.advisor import SEED
from ai.coach.dice.odds import Odds
from ai.coach.dice.outlook import EVEN, Outlook
from ai.coach.dice.sums import TENTHS
from ai.dice.master.prospects import die_at_stake
from core.dice import CALL, Move, View

CLEARLY = 0.1  # chances nearer than this explain nothing
LIKELY, UNLIKELY = EVEN + CLEARLY, EVEN - CLEARLY


@dataclass(frozen=True)
class Choice:
    """The played move and the better one."""

    played: Outlook
    better: Outlook

    @classmethod
    def of(
        cls, odds: Odds, played: Move, better: Move, cancel: Cancel | None = None, seed: int = SEED
    ) -> Self:
        return cls(*(Outlook(odds, move, cancel, seed) for move in (played, better)))

    @property
    def view(self) -> View:
        return self.played.view

    @property
    def gap(self) -> float:
        """In dice."""
        return (self.better.endings.points - self.played.endings.points) / die_at_stake(self.view)

    @property
    def between_bids(self) -> bool:
        return self.played.is_bid and self.better.is_bid

    @property
    def call(self) -> Outlook | None:
        """The call, if the choice was between it and a raise."""
        call, other = sorted((self.played, self.better), key=lambda it: it.is_bid)
        return call if call.move == CALL and other.is_bid else None

    @property
    def should_believe(self) -> bool:
        return self.played.move == CALL

    def settles_the_call(self, true: float) -> bool:
        """Whether these odds of the standing bid speak clearly for the better move."""
        return true >= LIKELY if self.should_believe else true <= UNLIKELY

    @property
    def better_is_higher(self) -> bool:
        return self.better.height(self.better.bid) > self.played.height(self.played.bid)

    @property
    def truer_by(self) -> str:
        """The part of the sum that does most to make the better bid truer.

        None does, unless being truer is most of why that bid is caught less.
        """
        played, better = self.played, self.better
        needed = max(CLEARLY, (played.at_once - better.at_once) / 2)
        if not self.between_bids or better.true < played.true + needed:
            return ""
        if better.plain <= played.plain:
            return "read"
        lower = TENTHS * (played.bid.quantity - better.bid.quantity)
        parts = {
            "own": better.sum.own - played.sum.own,
            "height": lower + better.sum.share - played.sum.share,
            "read": better.sum.read - played.sum.read,
        }
        return max(parts, key=parts.__getitem__)

    @cached_property
    def witness(self) -> int | None:
        """The seat whose bids do most to speak for the better move."""
        played, better = self.played.sum.added, self.better.sum.added
        if self.between_bids:
            says = {seat: better[seat] - played[seat] for seat in played}
        else:
            added = played if self.should_believe else better
            says = {seat: dice if self.should_believe else -dice for seat, dice in added.items()}
        return max(says, key=says.__getitem__, default=None)

    @property
    def losses_added(self) -> dict[int, float]:
        """How much more often each rival loses the die after the better move."""
        played, better = self.played.endings.losers, self.better.endings.losers
        return {seat: better[seat] - played[seat] for seat in played if seat != self.view.seat}

    @property
    def payer(self) -> int:
        """The rival that the better move does most to make lose."""
        return max(added := self.losses_added, key=added.__getitem__)

    @property
    def spared(self) -> int:
        """The rival that it does least to."""
        return min(added := self.losses_added, key=added.__getitem__)
