"""A database that always answers: from the file if it can, and from memory while it cannot."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from threading import RLock
from typing import Any, TypeAlias

from desktop.records import files, schema

Values: TypeAlias = Sequence[Any] | Mapping[str, Any]
Statement: TypeAlias = tuple[str, Values]

_FAILURES = (OSError, sqlite3.DatabaseError)


class Trouble(Enum):
    RESTORED = auto()  # damaged or missing, and a backup took its place
    DAMAGED = auto()  # damaged with no backup, so the records start afresh
    NEWER_VERSION = auto()  # left untouched, and nothing is saved


@dataclass(frozen=True)
class Notice:
    """What the player should be told about the records file."""

    trouble: Trouble
    set_aside: Path | None = None  # where the damaged file now is
    backup_taken: datetime | None = None


def insert(table: str, row: Mapping[str, Any], on_conflict: str = "IGNORE") -> Statement:
    marks = ", ".join("?" * len(row))
    sql = f"INSERT OR {on_conflict} INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return sql, tuple(row.values())


def commit(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for statement in statements:
            connection.execute(*statement)


class Database:
    """Any thread may use it. Hold `lock` to read and then write with nothing in between."""

    def __init__(self, folder: Path) -> None:
        self.folder = files.Folder(folder)
        self.lock = RLock()
        self.notice: Notice | None = None
        self.saving = False  # whether `_connection` is the file, and not a copy in memory
        self._connection = files.in_memory()
        self._unsaved: list[Statement] = []
        self._file_is_damaged = False
        self._unrescued: Path | None = None
        self._backup_lock = RLock()
        self._open()

    def read(self, sql: str, values: Values = ()) -> list[sqlite3.Row]:
        with self.lock:
            try:
                return self._connection.execute(sql, values).fetchall()
            except sqlite3.DatabaseError as error:
                self._survive(error)
                return self._connection.execute(sql, values).fetchall()

    def write(self, *statements: Statement) -> None:
        """One transaction. If the file refuses it, it is kept and tried again with the next."""
        with self.lock:
            if self.saving:
                try:
                    commit(self._connection, statements)
                    return
                except sqlite3.DatabaseError as error:
                    self._survive(error)
            commit(self._connection, statements)
            if not self.saving:
                self._unsaved += statements
                self.retry()

    def retry(self) -> None:
        """Goes back to the file, with all that is unsaved, if it can be written again."""
        with self.lock:
            try:
                if not self.saving:
                    self._return_to_file()
            except _FAILURES as error:
                if files.is_damage(error) and not self.notice:
                    self._restore()

    def back_up(self) -> None:
        """Slow, and safe on a worker thread. It is also what finds hidden damage."""
        with self._backup_lock:
            checked = self._connection
            try:
                if self.saving:
                    self.folder.back_up()
            except _FAILURES as error:
                with self.lock:  # another thread may have met the damage first
                    if files.is_damage(error) and self._connection is checked:
                        self._restore()

    def take_unrescued(self) -> Path | None:
        """A file that was set aside since this was last asked."""
        with self.lock:
            path, self._unrescued = self._unrescued, None
            return path

    def erase(self, *statements: Statement) -> bool:
        """Deletes from the backups too. False if some copy on the disk could not be changed."""
        with self._backup_lock:
            self.write(*statements)
            erased = [_erase_from(backup, statements) for backup in self.folder.backups()]
            return self.saving and all(erased)

    def close(self) -> None:
        with self._backup_lock, self.lock:
            if self._unsaved:
                self.retry()
            self._connection.close()
            self.saving = False

    def _open(self) -> None:
        try:
            if not self.folder.records.exists():
                return self._restore() if self.folder.backups() else self.retry()
            self._use(files.open_file(self.folder.records), saving=True)
            _check_writable(self._connection)
        except files.NewerFile:
            self.notice = Notice(Trouble.NEWER_VERSION)
        except _FAILURES as error:
            if files.is_damage(error):
                self._restore()
            elif self.saving:
                self._move_to_memory()

    def _survive(self, error: sqlite3.DatabaseError) -> None:
        if self.saving and files.is_damage(error):
            self._restore()
        elif self.saving and _is_disk_trouble(error):
            self._move_to_memory()
        else:
            raise error

    def _move_to_memory(self) -> None:
        try:
            self._use(files.in_memory(self._connection), saving=False)
        except sqlite3.DatabaseError:
            self._use(files.in_memory(), saving=False)

    def _restore(self) -> None:
        if backup := self.folder.last_good_backup():
            connection, taken = backup
            self.notice = Notice(Trouble.RESTORED, backup_taken=taken)
        else:
            connection = files.in_memory()
            self.notice = Notice(Trouble.DAMAGED)
        commit(connection, self._unsaved)
        self._use(connection, saving=False)
        self._file_is_damaged = True
        self.retry()

    def _return_to_file(self) -> None:
        path = self.folder.records
        if self._file_is_damaged and self.notice and path.exists():
            self._unrescued = self.folder.set_aside()
            self.notice = replace(self.notice, set_aside=self._unrescued)
        self._file_is_damaged = False
        if not path.exists():
            files.write_copy(self._connection, path)
            self._unsaved.clear()
        connection = files.open_file(path, wait=0)
        try:
            _check_writable(connection)
            commit(connection, self._unsaved)
            connection.execute(f"PRAGMA busy_timeout = {files.LOCK_WAIT_SECONDS * 1000:.0f}")
        except BaseException:
            connection.close()
            raise
        self._unsaved.clear()
        self._use(connection, saving=True)

    def _use(self, connection: sqlite3.Connection, *, saving: bool) -> None:
        self._connection.close()
        self._connection, self.saving = connection, saving


def _check_writable(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    try:
        connection.execute(f"PRAGMA user_version = {schema.VERSION}")
    finally:
        connection.rollback()


def _is_disk_trouble(error: sqlite3.DatabaseError) -> bool:
    """As opposed to a mistake in the statement."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
    return isinstance(error, sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR


def _erase_from(backup: Path, statements: Sequence[Statement]) -> bool:
    """A backup that cannot be edited is deleted."""
    with suppress(*_FAILURES), closing(files.open_file(backup)) as connection:
        commit(connection, statements)
        return True
    with suppress(OSError):
        backup.unlink()
        return True
    return False
