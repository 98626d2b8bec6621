"""The records file and its backups: opening, checking, copying and setting aside."""

import os
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from desktop.records import schema

FILE_NAME = "records.sqlite3"
BACKUPS_KEPT = 3
LOCK_WAIT_SECONDS = 2.0  # long enough for a backup to finish reading

_MAGIC = b"SQLite format 3\0"
_VERSION_BYTES = slice(60, 64)  # where SQLite's header keeps `user_version`


class DamagedFile(sqlite3.DatabaseError):
    """Damage that SQLite itself would let pass."""


class NewerFile(sqlite3.DatabaseError):
    """A file written by a later version of the app."""


def is_damage(error: Exception) -> bool:
    """Whether the file is at fault, rather than the disk or its permissions."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedFile) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A database that lasts as long as its connection: empty, or a copy of `source`."""
    connection = _connect(":memory:")
    if source:
        _copy(source, connection)
    schema.upgrade(connection)
    return connection


def open_file(path: Path, wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    """Opens existing records, with only the checks that take no longer on a large file."""
    _check_header(path)
    connection = _connect(f"{path.absolute().as_uri()}?mode=rw", wait)
    try:
        _prepare(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def open_damaged(path: Path) -> sqlite3.Connection:
    """For reading what is left, without changing a byte."""
    connection = _connect(f"{path.absolute().as_uri()}?immutable=1")
    connection.execute("PRAGMA writable_schema = ON")  # also lets a truncated file be read
    return connection


def write_copy(source: sqlite3.Connection, path: Path) -> None:
    """Puts a copy of `source` at `path`, whole and sound or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name("draft.tmp")
    draft.unlink(missing_ok=True)
    try:
        with closing(_connect(draft.absolute().as_uri())) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA synchronous = OFF")  # so that `source` is soon free again
            _copy(source, copy)
            check_thoroughly(copy)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _journal(path).unlink(missing_ok=True)  # it would be rolled into the wrong file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_thoroughly(connection: sqlite3.Connection) -> None:
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedFile(verdict)


class Folder(NamedTuple):
    path: Path

    @property
    def records(self) -> Path:
        return self.path / FILE_NAME

    def backups(self) -> list[Path]:
        """Newest first. They are numbered, because a clock can be set back."""
        return sorted(self.path.glob(f"backups/records-{'[0-9]' * 6}.sqlite3"), reverse=True)

    def back_up(self) -> None:
        """Adds a backup unless the newest holds the same. Raises if the records are damaged."""
        older = self.backups()
        number = int(older[0].stem.removeprefix("records-")) + 1 if older else 1
        backup = self.path / "backups" / f"records-{number:06}.sqlite3"
        with closing(open_file(self.records)) as source:
            write_copy(source, backup)
        if older and older[0].read_bytes() == backup.read_bytes():
            backup.unlink()
            return
        for spent in older[BACKUPS_KEPT - 1 :]:
            spent.unlink()

    def last_good_backup(self) -> tuple[sqlite3.Connection, datetime] | None:
        """A copy in memory of the newest sound backup, and when it was taken."""
        for path in self.backups():
            try:
                with closing(open_file(path)) as backup:
                    check_thoroughly(backup)
                    taken = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
                    return in_memory(backup), taken
            except (OSError, sqlite3.Error):
                continue
        return None

    def set_aside(self) -> Path:
        """Renames the records file, so that every byte of it stays as it is."""
        names = (self.path / f"records-damaged-{number}.sqlite3" for number in count(1))
        return self.records.rename(next(name for name in names if not name.exists()))


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    try:
        connection.execute("PRAGMA synchronous = FULL")  # this also reads the layout
    except UnicodeDecodeError as cause:  # SQLite's complaint quotes the damaged bytes
        raise DamagedFile("the layout is garbled") from cause
    except sqlite3.OperationalError as cause:
        if cause.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # "unsupported file format"
            raise DamagedFile("the header is garbled") from cause
        raise
    connection.execute("PRAGMA secure_delete = ON")
    (page_size,) = connection.execute("PRAGMA page_size").fetchone()
    if path.stat().st_size % page_size:
        raise DamagedFile("the last page is cut short")
    schema.upgrade(connection)
    if not schema.layout(connection) >= schema.expected_layout():
        raise DamagedFile("tables are missing or altered")


def _connect(uri: str, wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, wait, isolation_level=None, check_same_thread=False, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # `backup` would wait for ever on a locked file; a read gives up.
    source.execute("BEGIN")
    try:
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(target)
    finally:
        source.rollback()


def _check_header(path: Path) -> None:
    """Reads the version by hand: SQLite may write to a file just by opening it."""
    with path.open("rb") as file:
        header = file.read(_VERSION_BYTES.stop)
    version = int.from_bytes(header[_VERSION_BYTES])
    if not header.startswith(_MAGIC) or not version:
        raise DamagedFile("this is not a records file")
    if version > schema.VERSION:
        raise NewerFile(f"the file has version {version}")


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")
