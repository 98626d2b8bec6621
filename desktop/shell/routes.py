"""The places that a page can ask for: `shell.go(routes.Review(record))`."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.records import Record, Store, Table, matches
from desktop.shell.question import Choice

if TYPE_CHECKING:
    from ai.coach import Contrast


class Stacking(Enum):
    """Which pages stay under a new one, for Back to return to."""

    ON_TOP = auto()  # every open page stays
    OVER_HOME = auto()  # only Home stays
    INSTEAD = auto()  # the new page replaces the one in front
    ONCE = auto()  # as ON_TOP, but an open page of the same screen closes, with those above it


@dataclass(frozen=True)
class Route:
    """A screen, and what it opens on. `desktop/window/router.py` maps each kind to its page."""


@dataclass(frozen=True)
class AtTable(Route):
    """A game, where it is played."""

    table: Table


@dataclass(frozen=True)
class Home(Route):
    """The page under all others."""


@dataclass(frozen=True)
class Dailies(Route):
    """The calendar and its boards."""

    game: str = ""  # by default the first game
    day: date | None = None  # by default today
    mode: str | None = None  # the level; by default the page chooses
    pasted: str = ""  # text from friends, whose result codes are added to the boards


@dataclass(frozen=True)
class Matches(Route):
    """A new match, those so far, and the doors to the ladder and to friends."""

    pasted: str = ""  # text from friends, with their challenges or answers


@dataclass(frozen=True)
class Match(Route):
    """One match or challenge, deal by deal."""

    match_id: str
    against: str = ""  # the key of the entrant to compare with; by default the latest to come


@dataclass(frozen=True)
class Challenge(Route):
    """Where what the player has finished is copied as a code for a friend."""

    source: Record | matches.Match


@dataclass(frozen=True)
class Ladder(Route):
    """The characters, and the player's rating among them."""

    game: str = ""  # by default the one played last


@dataclass(frozen=True)
class SharedTable(Route):
    """Setting up a table with friends."""


@dataclass(frozen=True)
class WhoseSeat(Route):
    """Which person of a shared table is to be reviewed."""

    record: Record


@dataclass(frozen=True)
class Statistics(Route):
    """The figures and the history."""


@dataclass(frozen=True)
class Study(Route):
    """Where games are entered and kept. One that is given is opened, if it is possible."""

    file: Path | None = None
    text: str = ""


@dataclass(frozen=True)
class Replay(Route):
    """The study screen, at the deal."""

    records: tuple[Record, ...]  # one game, or the hands of one Daily
    player_name: str = ""  # for a friend's game
    shown: int | None = None  # which of the hands, once one has been picked
    portrait: str = ""  # for a character's game


@dataclass(frozen=True)
class Review(Route):
    """The study screen, at the costliest mistake."""

    record: Record
    onward: Choice | None = None  # what the table would have offered next
    turn: int | None = None  # to open at instead


@dataclass(frozen=True)
class ShowBoth(Route):
    """A move of a studied game and the coach's, played out on one likely deal."""

    record: Record
    contrast: "Contrast"
    player_name: str = ""
    portrait: str = ""


@dataclass(frozen=True)
class Compare(Route):
    """Two finished plays of one deal from the same seat, at the move where they parted."""

    mine: Record
    theirs: Record  # a friend's or a character's
    their_name: str
    their_portrait: str = "you"


@dataclass(frozen=True)
class FairPlay(Route):
    """What a bot knew at one turn."""

    record: Record
    turn: int
    player_name: str = ""


@dataclass(frozen=True)
class Learn(Route):
    """The course, and the doors to drills, puzzles and trainers."""

    game: str = ""  # by default the one looked at last


@dataclass(frozen=True)
class Lesson(Route):
    """One idea of the course, and afterwards how its positions went."""

    game: str
    idea: str


@dataclass(frozen=True)
class Drills(Route):
    """The positions that come back."""

    game: str


@dataclass(frozen=True)
class Practice(Route):
    """The choice of level for an unrecorded game with the tutor."""

    game: str


@dataclass(frozen=True)
class OfGame(Route):
    """A screen that a game brings for itself, in its `Parts.pages`."""

    game: str


@dataclass(frozen=True)
class Puzzles(OfGame):
    """A game's book of puzzles."""


@dataclass(frozen=True)
class Trainer(OfGame):
    """A game's run of quick questions: counting cards, or judging bids."""


@dataclass(frozen=True)
class Settings(Route):
    """The shared settings, and each game's own."""


@dataclass(frozen=True)
class Players(Route):
    """Who is playing."""


@dataclass(frozen=True)
class EditPlayer(Route):
    """A player's name, portrait and language."""

    store: Store | None = None  # theirs; None for a newcomer


@dataclass(frozen=True)
class RemovePlayer(Route):
    """The question before a player is removed."""

    store: Store


@dataclass(frozen=True)
class Look(Route):
    """The choice of portrait, felt, card back and cup."""


@dataclass(frozen=True)
class YourData(Route):
    """Export, import and reset."""

    message: str = ""  # what has just been done
    tone: str = ""
    left_out: tuple[str, ...] = ()  # a line for each thing that an import did not keep
    reset: str = ""  # a game to reset, as the player has just agreed
