"""The on/off switch."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.picture import paint_rounded, text_width, write

WIDTH, HEIGHT, GAP = 54, 34, 4


class Switch(QCheckBox):
    """A check box drawn as a sliding switch, with a tick when it is on and any text after it."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        words = GAP + round(text_width(self.text(), self.font())) if self.text() else 0
        return QSize(WIDTH + words, HEIGHT)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(0, 0, WIDTH, HEIGHT).adjusted(4, 4, -4, -4)
        radius, on = track.height() / 2, self.isChecked()
        x = track.right() - radius if on else track.left() + radius
        knob = box(x, track.center().y(), 2 * radius - 6)
        with QPainter(self) as p:
            p.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                paint_rounded(p, track.adjusted(-3, -3, 3, 3), radius + 3, None, "white", 2)
            paint_rounded(
                p, track, radius, theme.BRASS if on else theme.NIGHT, None if on else theme.MUTED
            )
            paint_rounded(p, knob, knob.height() / 2, theme.INK if on else theme.MUTED)
            if on:
                art.paint_icon(p, knob.adjusted(2, 2, -2, -2), "check", theme.BRASS)
            write(p, WIDTH + GAP, track.center().y(), self.text(), self.font())
