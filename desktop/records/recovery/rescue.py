"""Building sound records out of a damaged or older file, and the backups."""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from core import GAMES
from desktop.records import reconcile, rows
from desktop.records.recovery.salvage import Salvage, salvage
from desktop.records.specs import GAME_SPECS
from desktop.records.storage import backups, files
from desktop.records.storage.checked import MALFORMED, CheckedRows, Progress
from desktop.records.storage.files import Folder
from desktop.records.storage.notices import Loss, Notice, Trouble
from desktop.records.storage.schema import ATTEMPTS, TABLES, Row, RowSchema


def rebuild(
    folder: Folder, empty: sqlite3.Connection, now: datetime, progress: Progress
) -> Notice | None:
    """Fills `empty` and changes no file. Gives a notice if anything was damaged or missing."""
    target = CheckedRows(files.lay_out(empty))
    found = salvage(folder.records, target, progress) if folder.has_records else Salvage()
    backup_taken = None if found.whole else _fill_from_backups(folder, target, progress)
    for slot in reconcile.dailies_in(target):
        target.write(*reconcile.settled(target, slot, now))
    if found.whole or not (folder.has_records or backups.listed(folder)):
        return None
    for kind, cells in found.spoilt:
        if kind is TABLES:
            _resume_daily(target, cells)
    lost = (_loss(kind, cells) for kind, cells in found.spoilt if _is_lost(target, kind, cells))
    trouble = Trouble.MENDED if found.rows or backup_taken else Trouble.EMPTIED
    return Notice(trouble, backup_taken=backup_taken, lost=tuple(dict.fromkeys(lost)))


def _fill_from_backups(folder: Folder, target: CheckedRows, progress: Progress) -> float | None:
    """Goes back as far as the first that is whole. Gives the time of the newest that helped."""
    taken = None
    for backup in backups.listed(folder):
        with suppress(OSError):
            found = salvage(backup, target, progress)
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
                    if onward.hand_over:  # the history would have it, had that move been made
                        break
                    table = onward
        there = target.get(TABLES, rows.slot_fields(table.slot))
        if not there or rows.read_table(there).progress < table.progress:
            target.write(TABLES.put(rows.table_row(table)))


def _is_lost(target: CheckedRows, kind: RowSchema, cells: Row) -> bool:
    """Pars are worked out again, and attempts from their games."""
    return kind.exported and kind is not ATTEMPTS and not target.has(kind, str(cells["key"]))


def _loss(kind: RowSchema, cells: Row) -> Loss:
    game, day = cells.get("game"), ""
    with suppress(*MALFORMED):
        day = date.fromisoformat(cells.get("local_day") or cells["day"]).isoformat()
    return Loss(kind.name, str(cells["key"])[:80], str(game) if game in GAME_SPECS else "", day)
