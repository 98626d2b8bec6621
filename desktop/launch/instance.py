"""One window for each records folder: a second launch raises the first."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile

if TYPE_CHECKING:
    from desktop.launch.doorbell import Doorbell

LOCK_WAIT = 250  # milliseconds


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # only the death of its owner makes a lock stale

    @cached_property
    def doorbell(self) -> "Doorbell":
        from desktop.launch.doorbell import Doorbell  # QtNetwork can wait for the first paint

        return Doorbell(self._folder)

    def claim(self) -> bool:
        """False if another process has the folder. One that can't be written to is anyone's."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return True
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        # The file may name another host, a reused process id or nobody. A live owner is told by the
        # system's lock on the file, which stops its removal; the wait lets a new owner take that.
        return self._lock.tryLock(LOCK_WAIT) or self._take_over()

    def release(self) -> None:
        self._lock.unlock()

    def _take_over(self) -> bool:
        return self._lock.removeStaleLockFile() and self._lock.tryLock(0)
