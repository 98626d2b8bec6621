"""Loading the SVG drawings, and the few painter helpers that all the art shares."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, qGray
from PySide6.QtSvg import QSvgRenderer

from assets import ASSETS

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def source_of(name: str) -> bytes:
    return (ASSETS / "art" / f"{name}.svg").read_bytes()


@cache
def _drawing(name: str, colour: str, dye: tuple[str, ...]) -> QSvgRenderer:
    source = source_of(name).replace(b"currentColor", colour.encode())
    if dye:
        source = re.sub(rb"#[0-9a-f]{6}\b", lambda found: _dyed(found[0].decode(), dye), source)
    return QSvgRenderer(source)


def _dyed(colour: str, dye: tuple[str, ...]) -> bytes:
    """Maps `colour`, by its lightness, onto the gradient of shades in `dye`."""
    step, share = divmod(qGray(QColor(colour).rgb()) / 256 * (len(dye) - 1), 1)
    dark, light = (bytes.fromhex(shade[1:]) for shade in dye[int(step) :][:2])
    blend = bytes(round(a + (b - a) * share) for a, b in zip(dark, light, strict=True))
    return b"#" + blend.hex().encode()


def draw(
    p: QPainter, name: str, rect: QRectF, colour: QColor | str = "black", dye: tuple[str, ...] = ()
) -> None:
    """Stretch assets/art/NAME.svg over `rect`, with `colour` as its currentColor."""
    colour = QColor(colour) if isinstance(colour, str) else colour
    drawing = _drawing(name, colour.name(), dye)
    p.save()
    p.setRenderHints(SMOOTH)
    p.setOpacity(p.opacity() * colour.alphaF())
    drawing.render(p, rect)
    p.restore()


@contextmanager
def saved(p: QPainter) -> Iterator[None]:
    """Paint smoothly and without a pen, then put the painter back as it was."""
    p.save()
    p.setRenderHints(SMOOTH)
    p.setPen(Qt.PenStyle.NoPen)
    try:
        yield
    finally:
        p.restore()


@contextmanager
def on_grid(p: QPainter, rect: QRectF, grid: QRectF) -> Iterator[None]:
    """Paint in the coordinates of `grid`, stretched over `rect`."""
    with saved(p):
        p.translate(rect.center())
        p.scale(rect.width() / grid.width(), rect.height() / grid.height())
        p.translate(-grid.center())
        yield


@contextmanager
def layer(area: QRectF, scale: float) -> Iterator[tuple[QImage, QPainter]]:
    """A clear image of `area` at `scale` pixels a unit, and a painter in the area's units."""
    size = (area.size() * scale).toSize()
    width, height = max(1, size.width()), max(1, size.height())
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill("transparent")
    with QPainter(image) as p, on_grid(p, QRectF(image.rect()), area):
        yield image, p


def box(x: float, y: float, width: float, height: float | None = None) -> QRectF:
    """The rectangle, by default a square, centred on a point."""
    height = width if height is None else height
    return QRectF(x - width / 2, y - height / 2, width, height)


def square_in(rect: QRectF) -> QRectF:
    return box(rect.center().x(), rect.center().y(), min(rect.width(), rect.height()))


def grown(rect: QRectF, margin: float) -> QRectF:
    return rect.marginsAdded(QMarginsF(margin, margin, margin, margin))


def rounded(rect: QRectF, radius: float, inset: float = 0) -> QPainterPath:
    """A rounded rectangle, or the curve that runs `inset` inside it."""
    path = QPainterPath()
    radius = max(0, radius - inset)
    path.addRoundedRect(grown(rect, -inset), radius, radius)
    return path


def faded(colour: QColor | str, opacity: float) -> QColor:
    colour = QColor(colour)
    colour.setAlphaF(colour.alphaF() * opacity)
    return colour
