"""Pictures: values that describe a drawing, so that each is painted once and then reused."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QTextLayout,
    QTextOption,
)

from desktop.ui import theme

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_PITCH = 1.1  # from one wrapped line to the next, in font sizes


class Picture(NamedTuple):
    """What `paint(painter, rect, *arguments)` draws, before zooming. `margin` holds shadows."""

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


def wrap(text: str, font: QFont, room: float) -> list[str]:
    """`text` in lines that are no wider than `room`."""
    if text_width(text, font) <= room:
        return [text]
    layout, option, lines = QTextLayout(text, font), QTextOption(), []
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    units = text.encode("utf-16-le")  # which Qt counts in
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(room)
        part = units[2 * line.textStart() :][: 2 * line.textLength()]
        lines.append(part.decode("utf-16-le").rstrip())
    layout.endLayout()
    return lines


def write(
    painter: QPainter,
    x: float,
    y: float,
    text: str,
    font: QFont,
    colour: str = theme.IVORY,
    align: float = LEFT,
    room: float = 2000,
    lines: int = 1,
) -> float:
    """Paints `text` centred on `y`, on as many as `lines` lines, and gives its width.

    What still does not fit in `room` ends in "…", which `test_text_fits.py` counts as a fault.
    """
    metrics, rows = QFontMetricsF(font), wrap(text, font, room)
    if len(rows) > lines:
        rest = " ".join(rows[lines - 1 :])
        rows[lines - 1 :] = [metrics.elidedText(rest, Qt.TextElideMode.ElideRight, room)]
    painter.setFont(font)
    painter.setPen(QColor(colour))
    for place, row in enumerate(rows):
        middle = y + (place - (len(rows) - 1) / 2) * LINE_PITCH * font.pixelSize()
        left = x - metrics.horizontalAdvance(row) * align
        painter.drawText(QPointF(left, middle + metrics.capHeight() / 2), row)
    return max(map(metrics.horizontalAdvance, rows))


def paint_rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | QColor | None = None,
    edge_width: float = 1,
) -> None:
    """Paints a rounded rectangle, with a fill, an outline or both."""
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), edge_width) if edge else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(rect, radius, radius)
