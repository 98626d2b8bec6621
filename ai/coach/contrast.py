"""Two moves played out on one guessed deal, to show where they part."""

from typing import NamedTuple

from core import Game, Move


class Branch(NamedTuple):
    """The seat's move, and then everyone's as far as the turn that decides it."""

    moves: tuple[Move, ...]
    fact: object  # the game's own plain data on what happened at that turn
    rest: tuple[Move, ...] = ()  # from there to the end, for whoever wants to see it


class Contrast(NamedTuple):
    """The others' cards or dice are guessed from the view, and are never the real ones."""

    start: Game  # with the seat to act
    played: Branch
    better: Branch | None = None  # the coach's move, unless that is the one played
