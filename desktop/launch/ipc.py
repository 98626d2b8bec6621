"""How a second launch reaches the first: by a local socket or pipe, never an IP one."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtNetwork import QLocalServer, QLocalSocket

from core.seeds import digest

TIMEOUT = 1000  # milliseconds


class LaunchChannel:
    """The open window listens on it, and a later launch for the same folder sends to it."""

    def __init__(self, folder: Path) -> None:
        self._name = "cupsandcards-" + digest(ascii(str(folder.resolve()))).hex()[:16]
        self._server = QLocalServer()

    def listen(self, received: Callable[[Path | None], object]) -> None:
        """`received` is given the file that the second launch was to open."""

        def accept() -> None:
            socket = self._server.nextPendingConnection()

            def read() -> None:
                name = bytes(socket.readAll().data())
                socket.deleteLater()
                received(Path(os.fsdecode(name)) if name else None)

            socket.disconnected.connect(read)

        QLocalServer.removeServer(self._name)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(accept)
        self._server.listen(self._name)

    def close(self) -> None:
        self._server.close()

    def send(self, file: Path | None = None) -> bool:
        """Asks the open window to come forward, and to open `file`. False if none listens."""
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(TIMEOUT):
            return False
        if file:
            socket.write(os.fsencode(file))
            socket.waitForBytesWritten(TIMEOUT)
        socket.disconnectFromServer()
        return True
