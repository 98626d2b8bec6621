"""Passes, bids, declarations and plays."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from core.doudizhu.cards import Card, ranks_of, take
from core.doudizhu.plays import Play, play_of
from core.errors import IllegalMove, Reason

HIGHEST_BID = 3


@dataclass(frozen=True, slots=True)
class Pass:
    """Declining to bid, to double or to play."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Bid:
    """An offer to be the landlord for a stake of `value`."""

    value: int

    def __post_init__(self) -> None:
        if self.value not in range(1, HIGHEST_BID + 1):
            raise IllegalMove(Reason.NOT_A_MOVE)

    def __str__(self) -> str:
        return f"bid {self.value}"


class Declaration(Enum):
    """The moves of the house rules: 叫地主, 抢地主 and 加倍."""

    CLAIM = "claim"
    GRAB = "grab"
    DOUBLE = "double"

    def __str__(self) -> str:
        return self.value


Move: TypeAlias = Pass | Bid | Declaration | Play

PASS = Pass()
CLAIM, GRAB, DOUBLE = Declaration


def pick(cards: Iterable[Card], reading: Play | None = None, wild: int | None = None) -> Play:
    """The play made of exactly these cards, so that they are the ones to leave the hand.

    Where wild cards are among them, `reading` says what they count as.
    """
    picked = tuple(sorted(cards))
    play = reading or play_of(ranks_of(picked))
    if tuple(sorted(play.cards(wild))) != ranks_of(picked):
        raise IllegalMove(Reason.CARDS_NOT_HELD)
    return replace(play, suits="".join(card.suit for card in take(picked, play.cards(wild))))
