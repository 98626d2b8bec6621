"""How big the window is until the player has sized it."""

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtWidgets import QWidget

SMALLEST, USUAL = QSize(960, 540), QSize(1280, 800)
FRAME = QMargins(8, 40, 8, 8)  # a generous guess: the real one is unknown until shown


def fit(window: QWidget, screen: QSize, desktop: QSize) -> None:
    """`desktop` is the part of the screen that its task bar or dock leaves free."""
    room = desktop.shrunkBy(FRAME)
    window.resize(USUAL.boundedTo(room))
    if _is_enough(screen) and not _is_enough(room):
        window.setWindowState(Qt.WindowState.WindowFullScreen)


def _is_enough(size: QSize) -> bool:
    return size.boundedTo(SMALLEST) == SMALLEST
