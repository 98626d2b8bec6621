"""A widget that is painted by a function."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame


class Drawing(QFrame):
    """A picture whose size comes from the style sheet, by `role`, and so zooms with the stage."""

    def __init__(self, role: str, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self.setProperty("role", role)
        self._paint = paint

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as p:
            p.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(p, QRectF(self.rect()))
