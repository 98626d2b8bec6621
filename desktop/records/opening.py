"""Opening a records folder, whatever an older version, damage or a kill has left in it."""

import filecmp
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from itertools import count
from pathlib import Path

from desktop.records import backups, files, kinds, notices, rescue, reset, version_1
from desktop.records.checked import Damaged, Progress, check_everything
from desktop.records.database import Database, NewerFile
from desktop.records.files import FAILURES, Folder
from desktop.records.notices import Notice, Trouble
from desktop.records.store import Store, local_now

_MAGIC = b"SQLite format 3\0"
_FORMAT_BYTES = slice(18, 20)  # SQLite never writes to a file that has more than 2 in these
_VERSION_BYTES = slice(60, 64)  # where its header keeps `user_version`


class Condition(Enum):
    MISSING = auto()
    SOUND = auto()
    OLDER = auto()
    DAMAGED = auto()


def open_store(
    folder: Path,
    clock: Callable[[], datetime] = local_now,
    progress: Progress = lambda _done, _total: None,
) -> Store:
    """Never raises for a bad file or folder: see the store's `notice` and `saving`.

    `progress` follows a migration or a rescue that has to come first.
    """
    opener = Opener(Folder(folder), clock, progress)
    store = Store(Database(opener), clock)
    opener.progress = lambda _done, _total: None  # a later rescue may be on any thread
    return store


@dataclass
class Opener:
    """Each job ends by putting a finished file in place, so a kill only means doing it again."""

    folder: Folder
    clock: Callable[[], datetime]
    progress: Progress

    def open(self, *, check: bool, patient: bool) -> sqlite3.Connection:
        resets = reset.ordered(self.folder)
        condition = self._condition(check or bool(resets), patient)
        if condition is not Condition.SOUND:
            self._rebuild(condition)
        for game in resets:
            reset.finish(self.folder, game)
        connection = files.connect(self.folder.records)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
        return connection

    def stand_in(self) -> tuple[sqlite3.Connection, Notice | None]:
        if self.folder.has_records:
            _read_version(self.folder.records)
        memory = files.connect(None)
        notice = rescue.rebuild(self.folder, memory, self.clock(), self.progress)
        for game in reset.ordered(self.folder):
            reset.erase(memory, game)
        return memory, notice

    def _condition(self, thorough: bool, patient: bool) -> Condition:
        path = self.folder.records
        if not self.folder.has_records:
            return Condition.MISSING
        try:
            version = _read_version(path)
            if not 1 <= version <= kinds.VERSION:
                return Condition.DAMAGED
            with closing(files.connect(path, patient=patient)) as connection:
                _check_writable(connection, version)
                if version < kinds.VERSION and version_1.is_layout_of(connection):
                    return Condition.OLDER
                files.check_layout(connection)
                if version != kinds.VERSION or path.stat().st_size % files.PAGE_SIZE:
                    raise Damaged("the header is garbled, or the last page is cut short")
                if thorough:
                    check_everything(connection)
        except FAILURES as error:
            if files.is_disk_trouble(error):
                raise
            return Condition.DAMAGED
        return Condition.SOUND

    def _rebuild(self, condition: Condition) -> None:
        """The old file stays in its place until a copy of it is safe and the new one is whole."""
        folder = self.folder
        with files.replacing_database(folder.records) as draft:
            notice = rescue.rebuild(folder, draft, self.clock(), self.progress)
            if condition is Condition.DAMAGED:
                notice = notice or Notice(Trouble.MENDED)
            if notice and condition is not Condition.MISSING:
                notice = replace(notice, set_aside=self._set_aside().name)
            elif condition is Condition.OLDER:
                _copy_file(folder.records, backups.next_path(folder))
            if notice:
                notices.leave(folder, notice)

    def _set_aside(self) -> Path:
        records = self.folder.records
        names = (records.with_name(f"records-damaged-{number}.sqlite3") for number in count(1))
        path = next(p for p in names if not p.exists() or filecmp.cmp(p, records, shallow=False))
        _copy_file(records, path)
        return path


def _read_version(path: Path) -> int:
    """By hand, since SQLite may write to a file just by opening it. 0 if the header is garbled."""
    with path.open("rb") as file:
        header = file.read(_VERSION_BYTES.stop)
    if not header.startswith(_MAGIC) or not set(header[_FORMAT_BYTES]) <= {1, 2}:
        return 0
    version = int.from_bytes(header[_VERSION_BYTES])
    if version > kinds.VERSION and not _is_one_flip_from_its_layout(path, version):
        raise NewerFile(f"the file has version {version}")
    return version


def _is_one_flip_from_its_layout(path: Path, version: int) -> bool:
    """A newer file has another layout, since each layout names its version."""
    with suppress(*FAILURES), closing(files.read_only(path)) as connection:
        if version_1.is_layout_of(connection):
            return (version ^ 1).bit_count() == 1
        if files.layout_of(connection) == set(kinds.layout()):
            return (version ^ kinds.VERSION).bit_count() == 1
    return False


def _check_writable(connection: sqlite3.Connection, version: int) -> None:
    connection.execute("BEGIN IMMEDIATE")
    try:
        connection.execute(f"PRAGMA user_version = {version}")
    finally:
        connection.rollback()


def _copy_file(source: Path, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with files.replacing(path) as draft:
        shutil.copyfile(source, draft)
