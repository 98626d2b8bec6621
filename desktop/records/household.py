"""The players who share a data folder, each with records of their own.

The first has the data folder itself, and each later one a numbered folder under `players`. No
list of them is kept, so none can be lost: whoever has records or a backup is a player.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from desktop.records.opening import open_store
from desktop.records.storage import backups, files
from desktop.records.storage.checked import Progress
from desktop.records.storage.database import State
from desktop.records.storage.files import Folder
from desktop.records.storage.lock import FolderLock
from desktop.records.store import Store, local_now

# All that the app leaves beside the records. The data folder may hold the user's own files too.
_SIDE_FILES = (
    "backups/records-*.sqlite3*",
    "records-damaged-*.sqlite3*",
    "records.sqlite3.part",
    "unfinished-import.*",
    "notice.json*",
)


class Household:
    """Every store stays open until `close`, so play that a disk has refused outlasts a switch."""

    def __init__(
        self,
        folder: Path,
        clock: Callable[[], datetime] = local_now,
        progress: Progress = lambda _done, _total: None,
        claim: Callable[[], bool] = lambda: True,
    ) -> None:
        """As `open_store`. `claim` is for the data folder, and covers all its players."""
        self.folder, self._clock, self._claim = folder, clock, claim
        self._locks: dict[Path, FolderLock] = {}
        paths = [folder, *map(self._numbered, self._numbers())]
        found = [path for path in paths if _has_player(Folder(path))] or [folder]
        self.stores = [self._open(path, progress) for path in found]  # the oldest first

    @property
    def last_seated(self) -> Store:
        """Or the first, if that is not known."""
        with suppress(OSError):
            noted = self._note.read_bytes()
            return next((it for it in self.stores if self._mark(it) == noted), self.stores[0])
        return self.stores[0]

    def note_seated(self, store: Store) -> None:
        if self._claim():
            with suppress(OSError):
                self._note.write_bytes(self._mark(store))

    def add(self) -> Store:
        unsaved = [int(path.name) for path in self._locks]  # a failing disk has made no folder
        store = self._open(self._numbered(max([1, *self._numbers(), *unsaved]) + 1))
        self.stores.append(store)
        return store

    def remove(self, store: Store) -> bool:
        """Deletes a player's records and backups. The last one leaves a newcomer in their place.

        False if they could not be deleted. Another store may then have taken this one's place.
        """
        at, path = self.stores.index(store), store.folder
        lock = self._locks.get(path)
        ours = self._claim() and (not lock or lock.claim())
        if not ours or store.db.state is State.UNREADABLE:  # which no export could have saved
            return False
        store.close()
        try:
            _delete(Folder(path))
        except OSError:
            self.stores[at] = self._open(path)
            return False
        if lock:
            self._locks.pop(path).remove()
            with suppress(OSError):
                path.rmdir()
        others = [other for other in self.stores if other is not store]
        self.stores = others or [self._open(self.folder)]
        return True

    def back_up(self) -> None:
        """Slow: call it on a worker thread."""
        for store in [*self.stores]:
            store.back_up()

    def close(self) -> None:
        for store in self.stores:
            store.close()
        for lock in self._locks.values():
            lock.release()

    @property
    def _note(self) -> Path:
        return self.folder / "players" / "last-seated"

    def _mark(self, store: Store) -> bytes:
        return b"" if store.folder == self.folder else store.folder.name.encode()

    def _numbered(self, number: int) -> Path:
        return self.folder / "players" / str(number)

    def _numbers(self) -> list[int]:
        with suppress(OSError):
            names = (path.name for path in (self.folder / "players").iterdir())
            return sorted(int(name) for name in names if re.fullmatch("[1-9][0-9]*", name))
        return []

    def _open(self, path: Path, progress: Progress = lambda _done, _total: None) -> Store:
        if path == self.folder:
            return open_store(path, self._clock, progress, self._claim)
        # Its own lock too, since it can be given to another launch as a data folder.
        lock = self._locks.setdefault(path, FolderLock(path))
        return open_store(path, self._clock, progress, lambda: self._claim() and lock.claim())


def _has_player(folder: Folder) -> bool:
    with suppress(OSError):
        return folder.has_records or bool(backups.listed(folder))
    return False


def _delete(folder: Folder) -> None:
    """The records go last, so that a kill leaves the player either whole or gone."""
    for pattern in _SIDE_FILES:
        for path in folder.path.glob(pattern):
            files.remove(path)
    with suppress(OSError):
        folder.backups.rmdir()
    files.remove(folder.records)
    files.remove(folder.records.with_name(f"{files.FILE_NAME}-journal"))
    for game in folder.pending_resets():
        files.remove(folder.reset_marker(game))
