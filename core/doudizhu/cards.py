"""Ranks, cards and the deck. A rank is its index in `RANKS`."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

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


def take(cards: Cards, ranks: Sequence[int], suits: str = "") -> Cards:
    """One of `cards` for each rank: of the suit picked if it is there, or else the first."""
    left, taken = list(cards), []
    for rank, suit in zip_longest(ranks, suits[: len(ranks)], fillvalue=""):
        of_rank = [card for card in left if card.rank == rank]
        taken.append(next((card for card in of_rank if card.suit == suit), of_rank[0]))
        left.remove(taken[-1])
    return tuple(taken)


def without(cards: Cards, gone: Sequence[Card]) -> Cards:
    return tuple(card for card in cards if card not in gone)


def write_ranks(ranks: Iterable[int]) -> str:
    return "".join(RANKS[rank] for rank in ranks)


def read_ranks(letters: Iterable[str]) -> tuple[int, ...]:
    """The inverse of `write_ranks`, from low to high. `parse_ranks` reads what people write."""
    return tuple(sorted(map(RANKS.index, letters)))
