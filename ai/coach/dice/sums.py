"""The sum that a person can do: your own dice, a share of the rest, and what the bids say."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from ai.coach.dice.odds import Odds
from ai.dice.odds import SIDES, sides_for

TENTHS = 10


class Sum(NamedTuple):
    """Of the dice that count for one face. In whole tenths, so that what is shown adds up."""

    face: int
    own: int
    share: int  # of the hidden dice
    added: Mapping[int, int]  # by each other seat that has bid; below zero if it takes away

    @classmethod
    def of(cls, odds: Odds, face: int) -> Self:
        view = odds.view
        share = (view.total - len(view.cup)) * sides_for(view, face) / SIDES
        added = {seat: round(TENTHS * dice) for seat, dice in odds.added(face).items()}
        return cls(face, TENTHS * view.matching(face), round(TENTHS * share), added)

    @property
    def plain(self) -> int:
        return self.own + self.share

    @property
    def read(self) -> int:
        return sum(self.added.values())

    @property
    def total(self) -> int:
        return self.plain + self.read
