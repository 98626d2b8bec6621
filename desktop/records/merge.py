"""Bringing other records in: from an export, or from what a damaged file still holds."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from desktop.records import document, files, rows
from desktop.records.database import Statement, insert
from desktop.records.document import Entry, Fault, ImportRefused
from desktop.records.store import Store, settle_attempt

Sections: TypeAlias = dict[str, list[Entry]]
Progress: TypeAlias = Callable[[int, int], None]  # done and total; it may raise, to cancel


@dataclass(frozen=True)
class Merged:
    games_added: int
    games_known: int  # here already, and so left as they are


def import_json(store: Store, path: Path, progress: Progress | None = None) -> Merged:
    """Adds all that is new, or raises `ImportRefused` and adds nothing. Every game is replayed."""
    sections = document.load(path)
    games = len(sections["games"])
    known = _known(store)
    total, done = sum(map(len, sections.values())), 0
    checked: Sections = {name: [] for name in sections}
    for name, entries in sections.items():
        for number, entry in enumerate(entries, 1):
            if not _is_known(name, entry, known):
                try:
                    checked[name].append(document.row_of(name, entry))
                except ValueError as cause:
                    raise ImportRefused(Fault.BAD_ENTRY, name, number) from cause
            done += 1
            if progress:
                progress(done, total)
    with store.db.lock:
        before = store.games_stored()
        _merge(store, checked)
        added = store.games_stored() - before
    return Merged(added, games - added)


def rescue(store: Store, damaged: Path) -> None:
    """Adds whatever can still be read from a damaged file and passes an import's checks."""
    known = _known(store)
    checked: Sections = {name: [] for name in document.SECTIONS}
    with suppress(OSError, sqlite3.Error), closing(files.open_damaged(damaged)) as connection:
        for name in checked:
            for row in _readable_rows(connection, name):
                with suppress(ValueError, TypeError, IndexError, AttributeError):
                    entry = document.entry_of(name, row)
                    if not _is_known(name, entry, known):
                        checked[name].append(document.row_of(name, entry))
    with store.db.lock:
        _merge(store, checked)


def _readable_rows(connection: sqlite3.Connection, table: str) -> Iterator[sqlite3.Row]:
    """From both ends, as far as the damage."""
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.Error, ValueError, MemoryError):
            yield from connection.execute(f"SELECT * FROM {table} ORDER BY rowid {order}")
            return


_KEYS = {"games": "id", "friends": "code"}  # of the sections that are slow to check


def _known(store: Store) -> dict[str, set[str]]:
    return {
        name: {value for (value,) in store.db.read(f"SELECT {key} FROM {name}")}
        for name, key in _KEYS.items()
    }


def _is_known(section: str, entry: Any, known: dict[str, set[str]]) -> bool:
    key = entry.get(_KEYS.get(section)) if isinstance(entry, dict) else None
    return isinstance(key, str) and key in known.get(section, ())


def _merge(store: Store, sections: Sections) -> None:
    """What is here wins, but for the rules on tables and on first attempts."""
    plain = ("settings", "games", "friends", "reviews", "drills")
    statements = [insert(name, row) for name in plain for row in sections[name]]
    counting = {}
    for attempt in sections["attempts"]:
        slot = rows.read_slot(attempt | {"practice": False})
        if _attempt_counts(store, attempt, sections):
            statements.append(insert("attempts", attempt, "REPLACE"))
            counting[slot.key] = attempt["table_id"]
        statements += settle_attempt(slot)
    tables = [row for row in sections["tables"] if _table_is_welcome(store, row, counting)]
    statements += [insert("tables", row, "REPLACE") for row in tables]
    store.db.write(*statements, _DROP_STRAY_REVIEWS)
    store.forget_tables(map(rows.read_slot, tables))


_DROP_STRAY_REVIEWS: Statement = (
    "DELETE FROM reviews WHERE game_id NOT IN (SELECT id FROM games)",
    (),
)


def _attempt_counts(store: Store, attempt: Entry, sections: Sections) -> bool:
    """The earlier of two counts, unless it is unfinished and could not be resumed here."""
    slot = rows.read_slot(attempt | {"practice": False})
    here = store.attempt(slot)
    if not here:
        return True
    if (attempt["started"], attempt["table_id"]) >= (here["started"], here["table_id"]):
        return False
    tables = (row for row in sections["tables"] if row["id"] == attempt["table_id"])
    return all(rows.read_table(row).finished for row in tables)


def _table_is_welcome(store: Store, row: Entry, counting: dict[str, str]) -> bool:
    """Never in place of a table in progress, nor to play again what was played here."""
    slot = rows.read_slot(row)
    if slot.first_attempt and counting.get(slot.key) != row["id"]:
        return False
    here = store.table(slot)
    if not here:
        return True
    played_here = store.db.read("SELECT 1 FROM games WHERE id GLOB ?", [f"{row['id']}-*"])
    return here.finished and not played_here and not rows.read_table(row).finished
