"""Each grade's mark. They differ in shape, so that colour is never needed."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ai.coach import Grade
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, saved
from desktop.ui.picture import paint_rounded

INKS = {
    Grade.FORCED: theme.MUTED,
    Grade.MOOT: theme.MUTED,
    Grade.BEST: theme.JADE,
    Grade.FINE: theme.STONE,
    Grade.SLIP: theme.AMBER,
    Grade.BLUNDER: theme.VERMILION_TEXT,
}
SIDE = 18


def paint_mark(painter: QPainter, centre: QPointF, grade: Grade, side: float = SIDE) -> None:
    def square(size: float) -> QRectF:
        return box(0, 0, size)

    with saved(painter):
        painter.translate(centre)
        painter.scale(side / SIDE, side / SIDE)
        if grade is Grade.BEST:
            paint_rounded(painter, square(17), 8.5, theme.JADE)
            art.paint_icon(painter, square(12), "check", theme.INK)
        elif grade is Grade.BLUNDER:
            paint_rounded(painter, square(17), 4, theme.VERMILION)
            art.paint_icon(painter, square(13), "close", "white")
        elif grade is Grade.SLIP:
            painter.rotate(45)
            paint_rounded(painter, square(14), 2, theme.AMBER)
            painter.rotate(-45)
            paint_rounded(painter, box(0, 0, 8, 2), 1, theme.INK)
        elif grade is Grade.FINE:
            paint_rounded(painter, square(15), 7.5, theme.PANEL, theme.STONE, 1.5)
            paint_rounded(painter, square(5), 2.5, theme.STONE)
