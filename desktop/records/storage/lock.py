"""The lock that gives a records folder one writer."""

import os
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class FolderLock:
    """The system's own lock on an empty file: it needs no disk space, and ends with its process."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "window.lock"
        self._descriptor: int | None = None

    def claim(self) -> bool:
        """False if another process has the folder.

        The file may be impossible to make for now, or be deleted, so ask again before each write.
        """
        if self._is_held():
            return True
        self.release()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._descriptor = os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o666)
        except OSError:
            return True  # nobody can write there
        try:
            _try_lock(self._descriptor)
        except OSError as error:
            self.release()
            # Any other error is from a file system that has no locks.
            return not isinstance(error, BlockingIOError | PermissionError)
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    def remove(self) -> None:
        """For a folder that is about to be deleted."""
        self.release()
        with suppress(OSError):
            self._path.unlink()

    def _is_held(self) -> bool:
        if self._descriptor is not None:
            with suppress(OSError):
                return os.path.samestat(os.fstat(self._descriptor), self._path.stat())
        return False
