"""Building sound records out of a damaged or older file, and the backups."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path

from core import GAMES
from desktop.records import reconcile, rows
from desktop.records.migration import version_2
from desktop.records.migration.upgrade import Upgrader
from desktop.records.recovery.salvage import Salvaged, salvage
from desktop.records.specs import GAME_SPECS
from desktop.records.storage import backups, files
from desktop.records.storage.checked import MALFORMED, CheckedRows, Progress
from desktop.records.storage.files import Folder
from desktop.records.storage.notices import Loss, Notice, Trouble
from desktop.records.storage.schema import ATTEMPTS, RATINGS, SCHEMAS, TABLES, Row


def rebuild(
    folder: Folder, empty: sqlite3.Connection, now: datetime, progress: Progress
) -> Notice | None:
    """Fills `empty` and changes no file. Gives a notice if anything was damaged or missing."""
    target = CheckedRows(files.lay_out(empty))
    upgrader = Upgrader()
    read = partial(salvage, target=target, upgrader=upgrader, progress=progress)
    found = read(folder.records) if folder.has_records else Salvaged()
    backup_taken = None if found.whole else _fill_from_backups(folder, read)
    target.write(*map(RATINGS.add, upgrader.rating_steps(target)))
    for slot in reconcile.dailies_in(target):
        target.write(*reconcile.daily(target, slot, now))
    if found.whole or not (folder.has_records or backups.listed(folder)):
        return None
    for name, cells in found.in_doubt:
        if name == TABLES.name:
            _resume_daily(target, cells)
    lost = (
        _loss(name, cells)
        for name, cells in found.in_doubt
        if _is_lost(target, upgrader, name, str(cells["key"]))
    )
    trouble = Trouble.MENDED if found.rows or backup_taken else Trouble.EMPTIED
    return Notice(trouble, backup_taken=backup_taken, lost=tuple(dict.fromkeys(lost)))


def _fill_from_backups(folder: Folder, read: Callable[[Path], Salvaged]) -> float | None:
    """Goes back as far as the first that is whole. Gives the time of the newest that helped."""
    taken = None
    for backup in backups.listed(folder):
        with suppress(OSError):
            found = read(backup)
            if found.rows and not taken:
                taken = backups.taken(backup).timestamp()
            if found.whole:
                break
    return taken


def _resume_daily(target: CheckedRows, cells: Row) -> None:
    """A first attempt cannot be dealt again, so it goes on from its last sound move."""
    for attempt in target.select(ATTEMPTS, "score IS NULL"):
        table = reconcile.table_from_history(target, attempt)
        if not table or table.id != cells.get("id"):
            continue
        with suppress(*MALFORMED):
            if table.hand_over and cells["hand"] > table.hand:
                table = table.with_next_hand()
            if cells["hand"] == table.hand and type(cells["edition"]) is int:
                table = replace(table, edition=cells["edition"])
                for text in rows.split_moves(cells["moves"]):
                    onward = table.after(GAMES[table.slot.game].read_move(text))
                    if onward.hand_over:  # a real last move would be in the history
                        break
                    table = onward
        there = target.get(TABLES, rows.slot_fields(table.slot))
        if not there or rows.read_table(there).progress < table.progress:
            target.write(TABLES.put(rows.table_row(table)))


def _is_lost(target: CheckedRows, upgrader: Upgrader, name: str, key: str) -> bool:
    """A Daily's field is worked out again, and attempts from their games."""
    if name == version_2.EDGES:
        return key not in upgrader.edges
    name, key = version_2.moved(name, key)
    kind = SCHEMAS[name]
    return kind.exported and kind is not ATTEMPTS and not target.has(kind, key)


def _loss(name: str, cells: Row) -> Loss:
    game, day = cells.get("game"), ""
    with suppress(*MALFORMED):
        day = date.fromisoformat(cells.get("local_day") or cells["day"]).isoformat()
    return Loss(name, str(cells["key"])[:80], str(game) if game in GAME_SPECS else "", day)
