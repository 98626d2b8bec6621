"""What the statistics page shows when there are no games to count."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop.games import GAMES
from desktop.ui.art.canvas import rounded, saved
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row

WIDTH, PICTURE_HEIGHT, CORNER = 560, 220, 15


def empty_panel(game: str, title: str, text: str, buttons: Sequence[Button]) -> QFrame:
    texts = label(title, "title", wrap=True), label(text, "lead", wrap=True)
    for part in texts:
        part.setAlignment(Qt.AlignmentFlag.AlignCenter)
    words = column(*texts, row(STRETCH, *buttons, STRETCH), spacing=14, margin=(28, 22))
    panel = frame(column(_Picture(game), words, spacing=0), "panel")
    panel.setFixedWidth(WIDTH)
    return frame(column(STRETCH, row(STRETCH, panel, STRETCH), STRETCH, spacing=0))


class _Picture(QWidget):
    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, PICTURE_HEIGHT)  # in a low window it gives way to the words

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = self.rect().toRectF()
        with QPainter(self) as painter, saved(painter):
            painter.setClipPath(rounded(rect.adjusted(0, 0, 0, CORNER), CORNER))
            GAMES[self._game].paint_hero(painter, rect)
