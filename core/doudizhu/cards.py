"""Ranks, cards and the deck. A rank is its index in `RANKS`."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from core.errors import IllegalMove, Reason
from core.text import tidy

RANKS = "3456789TJQKA2BR"
ACE, TWO, BLACK_JOKER, RED_JOKER = range(11, 15)
SUITS = "cdhs"

Counts: TypeAlias = tuple[int, ...]  # how many cards of each of the 15 ranks


class Card(NamedTuple):
    rank: int
    suit: str  # one of SUITS, or "" for a joker

    def __str__(self) -> str:
        return RANKS[self.rank] + self.suit


Cards: TypeAlias = tuple[Card, ...]

DECK: Cards = (
    *(Card(rank, suit) for rank in range(BLACK_JOKER) for suit in SUITS),
    Card(BLACK_JOKER, ""),
    Card(RED_JOKER, ""),
)


def ranks_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted(card.rank for card in cards))


def count_ranks(ranks: Iterable[int]) -> Counts:
    counts = [0] * len(RANKS)
    for rank in ranks:
        counts[rank] += 1
    return tuple(counts)


DECK_COUNTS = count_ranks(ranks_of(DECK))


def parse_ranks(text: str) -> tuple[int, ...]:
    """Reads cards such as `10 j Q`, in any order, as ranks from low to high."""
    letters = tidy(text).replace("10", "T").replace(" ", "")
    if not set(letters) <= set(RANKS):
        raise IllegalMove(Reason.NOT_A_MOVE)
    return tuple(sorted(map(RANKS.index, letters)))
