"""The files of the records folder: their names, and opening and replacing them safely."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from desktop.records.specs import GAME_SPECS
from desktop.records.storage import schema
from desktop.records.storage.checked import Damaged

FILE_NAME = "records.sqlite3"
LOCK_WAIT_SECONDS = 2.0  # long enough for a backup to finish reading
RETRIES, RETRY_SECONDS = 10, 0.1  # of a rename or delete
PAGE_SIZE = 16_384  # a game fits on one page, and so lies in the file in one piece

# On a damaged file SQLite can also put invalid UTF-8 in a message, or ask for absurd memory.
FAILURES = (OSError, sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_REFUSED = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, *_LOCKED),
)


class Folder(NamedTuple):
    path: Path

    @property
    def records(self) -> Path:
        return self.path / FILE_NAME

    @property
    def has_records(self) -> bool:
        return exists(self.records)

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    def reset_marker(self, game: str) -> Path:
        return self.path / f"reset-{game}"

    def pending_resets(self) -> list[str]:
        """The games whose resets are unfinished."""
        return [game for game in GAME_SPECS if exists(self.reset_marker(game))]


def exists(path: Path) -> bool:
    """False too if its folder cannot be looked into, where `Path.exists` would raise."""
    return os.path.exists(path)  # noqa: PTH110


def is_disk_trouble(error: BaseException) -> bool:
    """Whether the disk, its permissions or a lock is at fault, rather than what the file holds."""
    return isinstance(error, OSError) or _code(error) in _REFUSED


def is_lock(error: BaseException) -> bool:
    return _code(error) in _LOCKED


def connect(
    path: Path | None, options: str = "mode=rw", *, wait_for_lock: bool = True
) -> sqlite3.Connection:
    """With no path, a database that lasts as long as its connection."""
    # Not `as_uri`, which names a network share's server as the host: SQLite refuses any host.
    uri = f"file:{quote(os.fsencode(path.absolute()), safe='')}?{options}" if path else ":memory:"
    wait = LOCK_WAIT_SECONDS if wait_for_lock else 0
    return sqlite3.connect(
        uri, timeout=wait, isolation_level=None, check_same_thread=False, uri=True
    )


def read_only(path: Path) -> sqlite3.Connection:
    """Reads what is there, locked or not, without changing a byte."""
    return connect(path, "immutable=1")


def lay_out(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Makes empty records of an empty database."""
    connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    script = ";".join(
        ["BEGIN", *schema.layout(schema.SCHEMAS), f"PRAGMA user_version = {schema.VERSION}"]
    )
    connection.executescript(f"{script}; COMMIT")
    return connection


def layout_of(connection: sqlite3.Connection) -> set[str]:
    return {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master") if sql}


def tables_in(connection: sqlite3.Connection) -> set[str]:
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    return {name for (name,) in connection.execute(sql) if isinstance(name, str)}


def columns_in(connection: sqlite3.Connection, table: str) -> list[str]:
    found = connection.execute("SELECT name FROM pragma_table_info(?)", [table])
    return [name for (name,) in found]


def has_known_layout(connection: sqlite3.Connection) -> bool:
    """Whether it is this version's, though perhaps from before some kind of row was added."""
    known = tables_in(connection) & schema.SCHEMAS.keys()
    return layout_of(connection) >= set(schema.layout(known))


def has_newer_kinds(connection: sqlite3.Connection) -> bool:
    tables = tables_in(connection)
    return not tables <= schema.SCHEMAS.keys() and schema.version_view(tables) in layout_of(
        connection
    )


def has_whole_layout(connection: sqlite3.Connection) -> bool:
    return layout_of(connection) >= set(schema.layout(schema.SCHEMAS))


def check_layout(connection: sqlite3.Connection) -> None:
    if not has_whole_layout(connection):
        raise Damaged("tables are missing or altered")


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # `backup` would wait for ever on a locked file; a read gives up.
    source.execute("BEGIN")
    try:
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(target)
    finally:
        source.rollback()


def remove(path: Path) -> None:
    if exists(path):
        _retrying(path.unlink)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which then takes the place of `path` whole, or not at all."""
    draft = path.with_name(f"{path.name}.part")
    remove(draft)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _retrying(lambda: draft.replace(path))
    finally:
        remove(draft)


@contextmanager
def replacing_database(path: Path, *, keep_time: bool = False) -> Iterator[sqlite3.Connection]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        with closing(connect(draft, "mode=rwc")) as connection:
            connection.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away
            connection.execute("PRAGMA synchronous = OFF")
            yield connection
        if keep_time:
            shutil.copystat(path, draft)
        # A journal of the old file would be rolled into the new one.
        remove(path.with_name(f"{path.name}-journal"))


def _retrying(action: Callable[[], object]) -> None:
    """On Windows an antivirus or a sync client can hold a file for a moment."""
    for _ in range(RETRIES):
        with suppress(PermissionError):
            action()
            return
        time.sleep(RETRY_SECONDS)
    action()


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
