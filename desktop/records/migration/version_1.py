"""Schema 1 and export 1, read as version 2."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from core import GAMES, Start
from core.options import CLASSIC
from desktop.records import rows
from desktop.records.slots import Slot
from desktop.records.storage import files
from desktop.records.storage.checked import MALFORMED
from desktop.records.storage.schema import (
    ATTEMPTS,
    DRILLS,
    FRIENDS,
    HISTORY,
    REVIEWS,
    SETTINGS,
    TABLES,
    Row,
    RowSchema,
)
from desktop.records.tables import seating

# Each table's columns, in order. Pars are left behind, since they are worked out again.
COLUMNS = {
    SETTINGS: "key value",
    HISTORY: "id game mode day practice finished local_day local_time forfeit assisted edition"
    " points won place role bid bombs spring calls calls_won bluffs bluffs_won seed hand moves",
    ATTEMPTS: "game day mode table_id started score",
    TABLES: "slot id game mode day practice seed hand moves carried edition assisted",
    FRIENDS: "code game day mode name points verified",
    REVIEWS: "game_id edition decisions given_away body",
    DRILLS: "id game due box body",
}
_JSON = ("value", "carried", "body")
_SWITCHES = ("practice", "forfeit", "assisted", "verified")


def has_table(connection: sqlite3.Connection, kind: RowSchema) -> bool:
    return files.columns_in(connection, kind.name) == COLUMNS[kind].split()


def is_layout_of(connection: sqlite3.Connection) -> bool:
    sql = "SELECT count(*) FROM sqlite_master WHERE type IN ('table', 'view')"
    others = connection.execute(sql).fetchone()[0] - len(COLUMNS)
    return others == 1 and all(has_table(connection, kind) for kind in COLUMNS)


def key_of(kind: RowSchema, cells: Row) -> Any:
    """Today's key for a row that may be damaged; or else its first cell."""
    with suppress(*MALFORMED):
        return kind.key_of(upgraded(kind, cells))
    return next(iter(cells.values()))


def exported(cells: Row) -> Row:
    """A row of schema 1, as export 1 has it."""
    entry = cells | {name: json.loads(cells[name]) for name in _JSON if name in cells}
    entry |= {name: {0: False, 1: True}[cells[name]] for name in _SWITCHES if name in cells}
    return entry | ({"moves": list(rows.split_moves(cells["moves"]))} if "moves" in cells else {})


def upgraded(kind: RowSchema, entry: Any) -> Row:
    """An entry of export 1, as export 2 has it."""
    if kind is SETTINGS:
        return {"name": entry["key"], "value": entry["value"]}
    if kind is ATTEMPTS:
        return {**entry, **rows.daily_fields(slot_of(entry)), "score": None, "names": None}
    if kind in (TABLES, HISTORY):
        slot = slot_of(entry)
        return {**entry, **rows.slot_fields(slot), **_play(slot, entry)}
    if kind is DRILLS:
        # Their answers were judged against Masters.
        play = _play(Slot.of(entry["game"], "master"), entry["body"])
        return {**entry, **play, "memory": None, "retired": False}
    return dict(entry)


def slot_of(entry: Row) -> Slot:
    slot = Slot.of(entry["game"], entry["mode"], rows.read_day(entry["day"]))
    return slot.as_practice() if entry.get("practice") else slot


def _play(slot: Slot, entry: Row) -> Row:
    start = Start(CLASSIC, entry["seed"], entry["hand"])
    players = seating(slot, GAMES[slot.game].seats, (), seat=0)
    return rows.play_fields(start, players, entry["moves"])
