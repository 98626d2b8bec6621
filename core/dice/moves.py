"""Bids and the call."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from core.errors import IllegalMove, Reason
from core.text import tidy

SEATS = 4
DICE_PER_CUP = 5
WILD = 1
FACES = range(2, 7)


@dataclass(frozen=True, order=True, slots=True)
class Bid:
    """The claim that the table holds at least `quantity` of `face`, ones included."""

    quantity: int
    face: int

    def __post_init__(self) -> None:
        if self.face == WILD:
            raise IllegalMove(Reason.ONES_ARE_WILD)
        if self.face not in FACES or self.quantity < 1:
            raise IllegalMove(Reason.NOT_A_MOVE)
        if self.quantity > SEATS * DICE_PER_CUP:
            raise IllegalMove(Reason.TOO_MANY_DICE)

    def __str__(self) -> str:
        return f"{self.quantity}x{self.face}"


@dataclass(frozen=True, slots=True)
class Call:
    def __str__(self) -> str:
        return "call"


Move: TypeAlias = Bid | Call

CALL = Call()
BIDS = tuple(Bid(n, face) for n in range(1, SEATS * DICE_PER_CUP + 1) for face in FACES)


def bid_index(bid: Bid) -> int:
    """Where `bid` stands in `BIDS`, which runs from low to high."""
    return (bid.quantity - 1) * len(FACES) + bid.face - FACES[0]


def count_matching(cup: tuple[int, ...], face: int) -> int:
    """How many dice of `cup` count for a bid on `face`."""
    return cup.count(face) + cup.count(WILD)


def parse_move(text: str) -> Move:
    """Reads `4x5` or `call`, and the ways people type them."""
    plain = tidy(text)
    if plain == "CALL":
        return CALL
    if match := re.fullmatch(r"([0-9]+)(?: ?[X×*✕] ?| )([0-9])", plain):
        return Bid(int(match[1]), int(match[2]))
    raise IllegalMove(Reason.NOT_A_MOVE)
