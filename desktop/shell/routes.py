"""The places that a page can ask for: `shell.go(routes.Review(record))`."""

from collections.abc import Callable
from dataclasses import FrozenInstanceError, dataclass
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, dataclass_transform

from core import Move
from desktop.records import Record, Table
from desktop.shell.question import Choice


class Stacking(Enum):
    """Which pages stay under a new one, for Back to return to."""

    ON_TOP = auto()  # all of them
    OVER_HOME = auto()
    INSTEAD = auto()  # all but the page in front
    ONCE = auto()  # all under another page of the same screen, or else all


@dataclass_transform(frozen_default=True)
class Route:
    """A screen, and what it opens on. `desktop/window/router.py` maps each kind to its page.

    Each kind is a dataclass whose fields are set once. They share the methods below, since
    generating them for every kind would slow the launch.
    """

    def __init_subclass__(cls) -> None:
        dataclass(cls, repr=False, eq=False)

    def __setattr__(self, name: str, value: object) -> None:
        if name in vars(self):
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        super().__setattr__(name, value)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Quiz(NamedTuple):
    """Makes a table a drill: the player's move is handed over instead of being played."""

    question: str
    answered: Callable[[Move], object]


class AtTable(Route):
    """A game, where it is played."""

    table: Table
    guided: bool = False
    quiz: Quiz | None = None


class Home(Route):
    """The page under all others."""


class Dailies(Route):
    """The calendar and its boards."""

    game: str = ""  # by default the first game's,
    day: date | None = None  # today's,
    mode: str | None = None  # at the level most worth showing
    pasted: str = ""  # friends' messages, to take in


class Ladder(Route):
    """The characters, and the player's rating among them."""

    game: str = ""  # by default the one played last


class Statistics(Route):
    """The figures and the history."""


class Study(Route):
    """Where games are entered and kept. One that is given is opened, if it is possible."""

    file: Path | None = None
    text: str = ""


class Replay(Route):
    """The study screen, at the deal."""

    records: tuple[Record, ...]  # one game, or the hands of one Daily
    player_name: str = ""  # for a friend's game
    shown: int | None = None  # which of the hands, once one has been picked


class Review(Route):
    """The study screen, at the costliest mistake."""

    record: Record
    onward: Choice | None = None  # what the table would have offered next


class FairPlay(Route):
    """What a bot knew at one turn."""

    record: Record
    turn: int
    player_name: str = ""


class Drills(Route):
    """The training screen."""


class OfGame(Route):
    """A screen that a game brings for itself, in its `Parts.pages`."""

    game: str


class Puzzles(OfGame):
    """A game's book of puzzles."""


class Settings(Route):
    """The shared settings, and each game's own."""


class Look(Route):
    """The choice of portrait, felt, card back and cup."""


class YourData(Route):
    """Export, import and reset."""

    message: str = ""  # what has just been done
    tone: str = ""
    left_out: tuple[str, ...] = ()  # by that import
    reset: str = ""  # a game to reset, as the player has just agreed
