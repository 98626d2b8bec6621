"""Bids, the call and the exact call."""

from dataclasses import dataclass
from typing import TypeAlias

from core.errors import IllegalMove, Reason

SEATS = 4  # of the classic game
MOST_SEATS = 6
DICE_PER_CUP = 5
WILD = 1
FACES = range(2, 7)


@dataclass(frozen=True, order=True, slots=True)
class Bid:
    """The claim that the table holds at least `quantity` of `face`, wild ones included.

    Bids compare as in the classic game; `height` ranks them under any rules.
    """

    quantity: int
    face: int

    def __post_init__(self) -> None:
        if self.face not in (WILD, *FACES) or self.quantity < 1:
            raise IllegalMove(Reason.NOT_A_MOVE)
        if self.quantity > MOST_SEATS * DICE_PER_CUP:
            raise IllegalMove(Reason.TOO_MANY_DICE)

    def __str__(self) -> str:
        return f"{self.quantity}x{self.face}"


@dataclass(frozen=True, slots=True)
class Call:
    """The claim that the standing bid is false."""

    def __str__(self) -> str:
        return "call"


@dataclass(frozen=True, slots=True)
class Exact:
    """The claim that the standing bid is exactly right."""

    def __str__(self) -> str:
        return "exact"


Move: TypeAlias = Bid | Call | Exact

CALL = Call()
EXACT = Exact()
BIDS = tuple(Bid(n, face) for n in range(1, SEATS * DICE_PER_CUP + 1) for face in FACES)


def bid_index(bid: Bid) -> int:
    """Where `bid` stands in `BIDS`, the classic bids from low to high."""
    if bid.face == WILD:
        raise IllegalMove(Reason.ONES_ARE_WILD)
    return (bid.quantity - 1) * len(FACES) + bid.face - FACES[0]


def count_matching(cup: tuple[int, ...], face: int, wild: bool = True) -> int:
    """How many dice of `cup` count for a bid on `face`."""
    return cup.count(face) + (cup.count(WILD) if wild and face != WILD else 0)
