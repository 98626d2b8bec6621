"""Pictures: values that describe a drawing, so that each is painted once and then reused."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6 import QtCore
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap, QPixmapCache

from desktop.ui import theme

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Picture(NamedTuple):
    """`paint(painter, rect, *arguments)`, in stage units. Shadows may spill into `margin`."""

    width: float
    height: float
    paint: Callable[..., None]
    arguments: tuple[object, ...] = ()
    margin: float = 16

    def pixmap(self, zoom: float, ratio: float) -> QPixmap:
        key = f"{self!r}{zoom}/{ratio}"
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = self.render(zoom, ratio)
            QPixmapCache.insert(key, pixmap)
        return pixmap

    def render(self, zoom: float, ratio: float) -> QPixmap:
        # Even sizes keep the middle on a whole pixel, so that a sprite at rest is never blurred.
        scale = zoom * ratio
        across, down = (ceil((side / 2 + self.margin) * scale) for side in self.size)
        pixmap = QPixmap(2 * across, 2 * down)
        pixmap.fill("transparent")
        with QPainter(pixmap) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.translate(across, down)
            painter.scale(scale, scale)
            painter.translate(-self.width / 2, -self.height / 2)
            self.paint(painter, QRectF(0, 0, *self.size), *self.arguments)
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def write(
    painter: QPainter,
    x: float,
    y: float,
    text: str,
    font: QFont,
    colour: str = theme.IVORY,
    align: float = LEFT,
    room: float = 2000,
) -> float:
    """One line with its capitals centred on `y`, shrunk and then cut to fit. Gives its width."""
    if (wanted := text_width(text, font)) > room:
        font = QFont(font)
        font.setPixelSize(int(font.pixelSize() * max(0.75, room / wanted)))
        text = QFontMetricsF(font).elidedText(text, QtCore.Qt.TextElideMode.ElideRight, room + 1)
    width = text_width(text, font)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    baseline = y + QFontMetricsF(font).capHeight() / 2
    painter.drawText(QPointF(x - width * align, baseline), text)
    return width


def slab(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | QColor | None = None,
    edge_width: float = 1,
) -> None:
    painter.setBrush(QColor(fill) if fill else QtCore.Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), edge_width) if edge else QtCore.Qt.PenStyle.NoPen)
    painter.drawRoundedRect(rect, radius, radius)
