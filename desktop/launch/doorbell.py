"""How a second launch reaches the first: by a local socket or pipe, never an IP one."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtNetwork import QLocalServer, QLocalSocket

from core.seeds import digest

RING_WAIT = 1000  # milliseconds


class Doorbell:
    def __init__(self, folder: Path) -> None:
        self._name = "cupsandcards-" + digest(ascii(str(folder.resolve()))).hex()[:16]
        self._server = QLocalServer()

    def listen(self, rung: Callable[[Path | None], object]) -> None:
        """`rung` is given the file that the second launch was to open."""

        def answer() -> None:
            socket = self._server.nextPendingConnection()

            def hear() -> None:
                name = bytes(socket.readAll().data())
                socket.deleteLater()
                rung(Path(os.fsdecode(name)) if name else None)

            socket.disconnected.connect(hear)

        QLocalServer.removeServer(self._name)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(answer)
        self._server.listen(self._name)

    def disconnect(self) -> None:
        self._server.close()

    def ring(self, file: Path | None = None) -> bool:
        """Whether a window answered."""
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(RING_WAIT):
            return False
        if file:
            socket.write(os.fsencode(file))
            socket.waitForBytesWritten(RING_WAIT)
        socket.disconnectFromServer()
        return True
