"""Widgets that paint themselves: a drawing, and a line of text that is cut to fit."""

from collections.abc import Callable

from PySide6 import QtCore
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy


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


class Elided(QLabel):
    """One line of plain text that takes the room left over, and ends in "…" if that is short."""

    def __init__(self, text: str, role: str) -> None:
        super().__init__(text)
        self.setProperty("textFormat", "PlainText")
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = self.fontMetrics()
        if metrics.horizontalAdvance(self.text()) < self.width():
            super().paintEvent(event)
            return
        text = metrics.elidedText(self.text(), QtCore.Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as p:
            p.drawText(self.rect(), self.alignment(), text)
