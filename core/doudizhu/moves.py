"""Passes, bids, declarations and plays, and their text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from core.doudizhu.cards import BLACK_JOKER, SUITS, Card, parse_ranks, ranks_of
from core.doudizhu.plays import Play, play_of
from core.errors import IllegalMove, Reason
from core.text import tidy

HIGHEST_BID = 3


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Bid:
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


def parse_move(text: str) -> Move:
    """Reads `pass`, `bid 2` or cards, and the ways people type them."""
    plain = tidy(text)
    if plain == "PASS":
        return PASS
    if plain in Declaration.__members__:
        return Declaration[plain]
    if match := re.fullmatch(r"BID ?([0-9])", plain):
        return Bid(int(match[1]))
    if not plain:
        raise IllegalMove(Reason.NOT_A_MOVE)
    return play_of(parse_ranks(plain))


def pick(cards: Iterable[Card]) -> Play:
    """The play made of exactly these cards, so that they are the ones to leave the hand."""
    picked = sorted(cards)
    return replace(play_of(ranks_of(picked)), suits="".join(card.suit for card in picked))


def write_move(move: Move) -> str:
    """The stored form: as `str`, with the suits after a colon if they were picked."""
    return f"{move}:{move.suits}" if isinstance(move, Play) and move.suits else str(move)


def read_move(text: str) -> Move:
    plain, _, suits = text.partition(":")
    move = parse_move(plain)
    if not suits:
        return move
    suited = sum(rank < BLACK_JOKER for rank in move.ranks) if isinstance(move, Play) else 0
    if not isinstance(move, Play) or len(suits) != suited or not set(suits) <= set(SUITS):
        raise IllegalMove(Reason.NOT_A_MOVE)
    return replace(move, suits=suits)
