"""Opening a records folder, whatever an older version, damage or a kill has left in it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.records.migration.upgrade import layout_version
from desktop.records.storage import files, schema
from desktop.records.storage.checked import Condition, Damaged, Progress, check_everything
from desktop.records.storage.database import Database, NewerFile
from desktop.records.storage.files import FAILURES, Folder
from desktop.records.storage.notices import Notice
from desktop.records.store import Store, local_now

if TYPE_CHECKING:
    from desktop.records.recovery.repair import Repair

_MAGIC = b"SQLite format 3\0"
_FORMAT_BYTES = slice(18, 20)  # SQLite's file format versions: above 2 it will not write
_VERSION_BYTES = slice(60, 64)  # where its header keeps `user_version`


def open_store(
    folder: Path,
    clock: Callable[[], datetime] = local_now,
    progress: Progress = lambda _done, _total: None,
    claim: Callable[[], bool] = lambda: True,
) -> Store:
    """Never raises for a bad file or folder: see the store's `notice` and `saving`.

    `progress` follows a migration or a rescue that has to come first. `claim` is a
    `FolderLock`'s, and nothing is written to the folder while it gives False.
    """
    opener = Opener(Folder(folder), clock, progress)
    store = Store(Database(opener, claim), clock)
    opener.progress = lambda _done, _total: None  # a later rescue may be on any thread
    return store


class Opener:
    def __init__(self, folder: Folder, clock: Callable[[], datetime], progress: Progress) -> None:
        self.folder, self.clock, self.progress = folder, clock, progress

    def open(self, *, check: bool, wait_for_lock: bool) -> sqlite3.Connection:
        resets = self.folder.pending_resets()
        condition = self._condition(check or bool(resets), wait_for_lock)
        if condition is not Condition.SOUND:
            self._repair().rebuild(condition)
        if resets:
            self._repair().finish_resets()
        connection = files.connect(self.folder.records)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
        connection.execute("PRAGMA secure_delete = ON")
        return connection

    def in_memory(self) -> tuple[sqlite3.Connection, Notice | None]:
        if self.folder.has_records:
            _read_version(self.folder.records)
        return self._repair().in_memory()

    def _repair(self) -> "Repair":
        from desktop.records.recovery.repair import Repair  # sound records never need it

        return Repair(self.folder, self.clock, self.progress)

    def _condition(self, thorough: bool, wait_for_lock: bool) -> Condition:
        path = self.folder.records
        if not self.folder.has_records:
            return Condition.MISSING
        try:
            version = _read_version(path)
            if not 1 <= version <= schema.VERSION:
                return Condition.DAMAGED
            with closing(files.connect(path, wait_for_lock=wait_for_lock)) as connection:
                _check_writable(connection, version)
                if layout_version(connection) != version:
                    raise Damaged("the header is garbled, or tables are missing or altered")
                if not files.has_whole_layout(connection):
                    return Condition.OLDER
                if path.stat().st_size % files.PAGE_SIZE:
                    raise Damaged("the last page is cut short")
                if thorough:
                    check_everything(connection)
        except FAILURES as error:
            if files.is_disk_trouble(error):
                raise
            return Condition.DAMAGED
        return Condition.SOUND


def _read_version(path: Path) -> int:
    """The version in the header, or 0 if that is garbled. Raises `NewerFile`.

    It is read as bytes, since SQLite may write to a file just by opening it.
    """
    with path.open("rb") as file:
        header = file.read(_VERSION_BYTES.stop)
    if not header.startswith(_MAGIC) or not set(header[_FORMAT_BYTES]) <= {1, 2}:
        return 0
    version = int.from_bytes(header[_VERSION_BYTES])
    if _is_newer(path, version):
        raise NewerFile(f"the file has version {version}")
    return version


def _is_newer(path: Path, version: int) -> bool:
    """A higher version is only damage if it is one bit away from that of the file's layout."""
    with suppress(*FAILURES), closing(files.read_only(path)) as connection:
        if files.has_newer_kinds(connection):
            return True
        if (laid_out := layout_version(connection)) and (version ^ laid_out).bit_count() == 1:
            return False
    return version > schema.VERSION


def _check_writable(connection: sqlite3.Connection, version: int) -> None:
    connection.execute("BEGIN IMMEDIATE")
    try:
        connection.execute(f"PRAGMA user_version = {version}")
    finally:
        connection.rollback()
