"""Where a game begins, in the form that records store.

A position is its piles and then its facts: `4669K/355558T/2 landlord=0 turn=1`. Whatever follows
a `?` in a pile is not known, and was filled in so that the game can be played.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.errors import Flaw, ImpossibleGame
from core.options import CLASSIC

FILLED_IN = "?"


class Start(NamedTuple):
    rules: str = CLASSIC
    seed: str = ""  # with a position, it makes only later throws and redeals
    hand: int = 1
    position: str = ""  # empty for a game that is dealt from the seed


def write_position(piles: Iterable[str], **facts: object) -> str:
    stated = (f"{name}={value}" for name, value in facts.items() if value is not None)
    return " ".join(["/".join(piles), *stated])


def read_position(position: str, names: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The piles, and the facts, which must be among `names`."""
    piles, *words = position.split(" ")
    facts = dict(word.partition("=")[::2] for word in words)
    if not set(facts) <= set(names):
        raise ImpossibleGame(Flaw.BAD_POSITION, position)
    return piles.split("/"), facts


def read_seat(text: str) -> int:
    if len(text) != 1 or text not in "0123456789":
        raise ImpossibleGame(Flaw.NO_SUCH_SEAT, text)
    return int(text)


def known_seats(position: str, seats: int) -> tuple[int, ...]:
    piles = position.partition(" ")[0].split("/")
    return tuple(seat for seat in range(seats) if not position or FILLED_IN not in piles[seat])


def rounds_given(start: Start) -> int | None:
    """How many rounds or deals a position states, if no seed makes the later ones."""
    later = start.position.partition(" then=")[2].partition(" ")[0]
    return 1 + bool(later) + later.count(";") if start.position and not start.seed else None
