"""How a second launch reaches the first: by a local socket or pipe, never an IP one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtNetwork import QLocalServer, QLocalSocket

from core.seeds import digest

RING_WAIT = 1000  # milliseconds


class Doorbell:
    def __init__(self, folder: Path) -> None:
        self._name = "cupsandcards-" + digest(ascii(str(folder.resolve()))).hex()[:16]
        self._server = QLocalServer()

    def listen(self, rung: Callable[[], object]) -> None:
        def answer() -> None:
            self._server.nextPendingConnection().deleteLater()
            rung()

        QLocalServer.removeServer(self._name)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(answer)
        self._server.listen(self._name)

    def disconnect(self) -> None:
        self._server.close()

    def ring(self) -> bool:
        """Whether a window answered."""
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        return socket.waitForConnected(RING_WAIT)
