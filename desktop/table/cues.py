"""What a seat may react to. A game finds these in what the whole table has seen."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import TypeAlias


class Cue(Enum):
    GREETING = auto()
    BOLD = auto()  # it has raised the stakes
    DOUBT = auto()  # it has challenged another seat
    PLEASED = auto()
    STUNG = auto()
    ALARMED = auto()  # by a rival
    CHEER = auto()  # for a partner
    NEARLY = auto()  # it is about to go out
    WON = auto()
    LOST = auto()


# Seats and their cues, in the order that they get the chance to speak.
Cues: TypeAlias = Sequence[tuple[int, Cue]]


def seats_from(first: int, seats: int) -> list[int]:
    return [(first + step) % seats for step in range(seats)]


def each(seats: Iterable[int], cue: Cue) -> list[tuple[int, Cue]]:
    return [(seat, cue) for seat in seats]


def greetings(first: int, seats: int) -> Cues:
    return each(seats_from(first, seats), Cue.GREETING)
