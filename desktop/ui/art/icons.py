"""Icons."""

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPixmap

from desktop.ui.art.canvas import draw, faded, square_in
from desktop.ui.theme import IVORY

DISABLED_OPACITY = 0.35
APP_ICON_SIZES = (16, 32, 48, 128)


def paint_icon(p: QPainter, rect: QRectF, name: str, colour: QColor | str) -> None:
    """One of assets/art/icons, as large as fits in `rect`."""
    draw(p, f"icons/{name}", square_in(rect), colour)


def icon(name: str, colour: str = IVORY) -> QIcon:
    return QIcon(_Engine(f"icons/{name}", colour))


def app_icon() -> QIcon:
    # Window managers ask for a list of ready-made sizes.
    engine, result = _Engine("app", IVORY), QIcon()
    for size in APP_ICON_SIZES:
        result.addPixmap(engine.pixmap(QSize(size, size), QIcon.Mode.Normal, QIcon.State.Off))
    return result


class _Engine(QIconEngine):
    """Draws an icon afresh at whatever size is asked for."""

    def __init__(self, drawing: str, colour: str) -> None:
        super().__init__()
        self._drawing = drawing
        self._colour = colour

    def paint(self, p: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        opacity = DISABLED_OPACITY if mode == QIcon.Mode.Disabled else 1
        draw(p, self._drawing, square_in(QRectF(rect)), faded(self._colour, opacity))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        if not pixmap.isNull():
            pixmap.fill("transparent")
            with QPainter(pixmap) as p:
                self.paint(p, pixmap.rect(), mode, state)
        return pixmap

    def clone(self) -> QIconEngine:
        return _Engine(self._drawing, self._colour)
