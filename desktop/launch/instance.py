"""One window for each records folder: a second launch raises the first."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLockFile
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from core.seeds import digest

KNOCK_WAIT = 1000  # milliseconds


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # only the death of its owner makes a lock stale

    @property
    def _name(self) -> str:
        return "cupsandcards-" + digest(ascii(str(self._folder.resolve()))).hex()[:16]

    def claim(self) -> bool:
        """False if another process has the folder. One that can't be written to is anyone's."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return True
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        # A process killed as it took the lock leaves it empty, naming no owner to outlive.
        return self._lock.tryLock(KNOCK_WAIT // 4) or (self._is_blank() and self._take_over())

    def release(self) -> None:
        self._lock.unlock()

    def listen(self, knocked: Callable[[], object]) -> None:
        """This is a local socket or pipe, never an IP one."""

        def answer() -> None:
            self._server.nextPendingConnection().deleteLater()
            knocked()

        QLocalServer.removeServer(self._name)
        self._server = QLocalServer()
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(answer)
        self._server.listen(self._name)

    def knock(self) -> None:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        socket.waitForConnected(KNOCK_WAIT)

    def _is_blank(self) -> bool:
        try:
            return not Path(self._lock.fileName()).read_bytes().split(b"\n")[0].isdigit()
        except OSError:
            return False

    def _take_over(self) -> bool:
        return self._lock.removeStaleLockFile() and self._lock.tryLock(0)
