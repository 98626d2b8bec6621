"""Every kind of row that the records hold. The file's layout follows from this list.

Export, import, rescue and reset treat all kinds alike, so a new kind needs only its declaration
here and, if types alone do not make it sound, a check in `validation.py`. Days are ISO dates,
moments are Unix seconds, and moves are joined by commas.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import NoneType
from typing import Any, TypeAlias
from zlib import crc32

from desktop.records import facts

VERSION = 2
MARK = "\x1e"  # begins each stored line, so that a rescue can find it without SQLite

Row: TypeAlias = dict[str, Any]
Values: TypeAlias = Sequence[Any] | Mapping[str, Any]
Statement: TypeAlias = tuple[str, Values]
Types: TypeAlias = tuple[type, ...]

TEXT, WHOLE, NUMBER, SWITCH, LIST = (str,), (int,), (int, float), (bool,), (list,)
NOTHING = (NoneType,)
ANY = (str, int, float, bool, list, dict, NoneType)


@dataclass(frozen=True, eq=False)
class RowSchema:
    """A row is stored whole, as one line with a checksum. Every row names its `game`."""

    name: str
    fields: Mapping[str, Types]  # what an export holds; `validation.py` works out any others
    key: tuple[str, ...]
    searched: tuple[str, ...] = ()  # the fields that are copied into columns, for SQL to use
    indexes: Mapping[str, str] = field(default_factory=dict)
    exported: bool = True

    @property
    def columns(self) -> tuple[str, ...]:
        return ("key", "game", *self.searched, "line")

    @property
    def follows_a_game(self) -> bool:
        """Such a row is kept only with that game of the history."""
        return "game_id" in self.fields

    def key_of(self, row: Mapping[str, Any]) -> str:
        return "/".join(str(row[name]) for name in self.key)

    def cells(self, row: Row, line: str) -> tuple[Any, ...]:
        return (self.key_of(row), row["game"], *[row[name] for name in self.searched], line)

    def put(self, row: Row) -> Statement:
        """Stores `row`, in place of any with its key."""
        return self._insert("REPLACE", row)

    def add(self, row: Row) -> Statement:
        """Stores `row`, unless there is one with its key."""
        return self._insert("IGNORE", row)

    def remove(self, key: str) -> Statement:
        return f"DELETE FROM {self.name} WHERE key = ?", [key]

    def _insert(self, on_conflict: str, row: Row) -> Statement:
        body = json.dumps([self.name, row], separators=(",", ":"), sort_keys=True)
        cells = self.cells(row, f"{MARK}{crc32(body.encode()):08x}{body}\n")
        marks = ", ".join("?" * len(cells))
        return f"INSERT OR {on_conflict} INTO {self.name} VALUES ({marks})", cells


def read_line(line: object) -> tuple[RowSchema, Row] | None:
    """None unless it matches its checksum."""
    if not isinstance(line, str):
        return None
    body = line[9:-1]
    if line != f"{MARK}{crc32(body.encode()):08x}{body}\n" or not body:
        return None
    name, row = json.loads(body)
    return (SCHEMAS[name], row) if name in SCHEMAS else None


_DAILY = {"game": TEXT, "level": TEXT, "day": TEXT}
_SLOT = {"game": TEXT, "counting": TEXT, "level": TEXT, "day": TEXT + NOTHING}
_PLAY = {
    "rules": TEXT,
    "seed": TEXT,
    "hand": WHOLE,
    "position": TEXT,
    "players": LIST,
    "moves": TEXT,
}
# Statistics read an index of these alone, and never the long rows.
_SUMMARY = (
    *("finished", "local_day", "counting", "level", "rules", "forfeit", "assisted"),
    *("points", "won", *facts.COLUMNS),
)

SETTINGS = RowSchema("settings", {"name": TEXT, "value": ANY}, key=("name",))
TABLES = RowSchema(
    "tables",
    {"id": TEXT, **_SLOT, **_PLAY, "edition": WHOLE, "assisted": SWITCH, "carried": LIST},
    key=tuple(_SLOT),
    # The last four are a second copy, from which a Daily goes on if its line is damaged.
    searched=("counting", "level", "day", "id", "hand", "edition", "moves"),
)
HISTORY = RowSchema(
    "games",
    {
        "id": TEXT,
        **_SLOT,
        **_PLAY,
        "edition": WHOLE,
        "assisted": SWITCH,
        "finished": NUMBER,
        "local_time": TEXT,
        "points": WHOLE,
        "forfeit": SWITCH,
    },
    key=("id",),
    searched=("day", *_SUMMARY),
    indexes={
        "summary": f"(game, {', '.join(_SUMMARY)})",
        "by_daily": "(game, day, level) WHERE day IS NOT NULL",
    },
)
# The attempt that counts at each Daily. `names` are those under which its code was given out.
ATTEMPTS = RowSchema(
    "attempts",
    {
        **_DAILY,
        "table_id": TEXT,
        "started": NUMBER,
        "score": WHOLE + NOTHING,
        "names": LIST + NOTHING,
    },
    key=tuple(_DAILY),
    searched=("day", "score"),
)
FRIENDS = RowSchema(
    "friends",
    {"code": TEXT, "verified": SWITCH},
    key=("code",),
    searched=("day", "level"),
    indexes={"by_daily": "(game, day, level)"},
)
PARS = RowSchema(
    "pars", {**_DAILY, "edition": WHOLE, "score": WHOLE}, key=(*_DAILY, "edition"), exported=False
)
REVIEWS = RowSchema(
    "reviews",
    {"game_id": TEXT, "edition": WHOLE, "decisions": WHOLE, "given_away": NUMBER, "body": ANY},
    key=("game_id",),
    searched=("edition", "decisions", "given_away"),
)
# The points that the player's moves in a rated game gained on the yardstick's.
EDGES = RowSchema("edges", {"game_id": TEXT, "edge": NUMBER}, key=("game_id",))
# `box` counts the right answers in a row, and `memory` is a scheduler's own state, if it has one.
DRILLS = RowSchema(
    "drills",
    {
        "id": TEXT,
        "game": TEXT,
        **_PLAY,
        "due": TEXT,
        "box": WHOLE,
        "memory": ANY,
        "retired": SWITCH,
    },
    key=("id",),
    searched=("due", "box", "retired"),
)

# In an order in which no kind refers to a later one.
SCHEMAS = {
    kind.name: kind
    for kind in (SETTINGS, HISTORY, ATTEMPTS, TABLES, FRIENDS, PARS, REVIEWS, EDGES, DRILLS)
}


def layout() -> list[str]:
    """The statements that make the file, as SQLite keeps them. It names its own version."""
    statements = [f"CREATE VIEW version AS SELECT {VERSION}"]
    for name, kind in SCHEMAS.items():
        statements.append(
            f"CREATE TABLE {name} (key TEXT PRIMARY KEY, {', '.join(kind.columns[1:])})"
        )
        statements += [
            f"CREATE INDEX {name}_{index} ON {name} {on}" for index, on in kind.indexes.items()
        ]
    return statements
