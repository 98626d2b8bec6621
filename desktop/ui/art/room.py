"""The tea-house room and its table."""

import random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from desktop.ui.art.canvas import box, draw, faded, grown, layer, rounded, saved
from desktop.ui.art.light import grain, paint_glow, paint_halo
from desktop.ui.art.look import FELTS, USUAL
from desktop.ui.theme import NIGHT

WALNUT = ((0, "#6F4426"), (0.35, "#58331C"), (0.7, "#683F22"), (1, "#452716"))
VEIN_DARK, VEIN_LIGHT, JOINT, BEAD, INLAY = "#24120A", "#A06C3E", "#1D0F07", "#C79A55", "#E8DDB0"
WALL, LAMPLIGHT, FLAME = "#24160D", "#D6822E", "#F3A640"

SOFT_SCALE = 1 / 6  # pixels a unit at which light is painted before it is stretched
FRETWORK_TILE = 40
INLAY_INSET = 22
# A corner of the room, with x measured from its side wall, and each lantern's x, y and scale.
CORNER = QRectF(0, 0, 420, 360)
LANTERNS = ((104, 46, 0.8), (184, 34, 0.52))


def paint_room(p: QPainter, rect: QRectF, *, lanterns: bool = False) -> None:
    """The dark wall, lit from its upper corners."""
    wall = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    wall.setStops([(0, QColor(WALL)), (1, QColor(NIGHT))])
    with saved(p):
        p.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        p.fillRect(rect, wall)
        for corner, inward in ((rect.topLeft(), 1), (rect.topRight(), -1)):
            with saved(p):
                p.translate(corner)
                p.scale(inward, 1)
                paint_glow(p, box(40, 22, 760, 600), faded(LAMPLIGHT, 0.17))
                if lanterns:
                    _paint_lanterns(p)


def _paint_lanterns(p: QPainter) -> None:
    paint_glow(p, box(110, 48, 520, 340), faded(LAMPLIGHT, 0.22))
    _paint_fretwork(p)
    for x, y, scale in LANTERNS:
        paint_glow(p, box(x, y, 300 * scale, 260 * scale), faded(FLAME, 0.33))
        draw(p, "lantern", box(x, y, 80 * scale, 140 * scale))


def _paint_fretwork(p: QPainter) -> None:
    """A carved screen, seen only where the lanterns light it."""
    scale = abs(p.deviceTransform().m22())
    cell = QRectF(0, 0, FRETWORK_TILE, FRETWORK_TILE)
    with layer(cell, scale) as (tile, tile_painter):
        draw(tile_painter, "fretwork", cell)
    with layer(CORNER, scale) as (screen, q):
        paint_glow(q, box(110, 52, 620), faded("black", 0.55))
        q.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        q.resetTransform()
        q.fillRect(screen.rect(), QBrush(tile))
    p.drawImage(CORNER, screen)


def paint_felt(
    p: QPainter, path: QPainterPath, *, edge_shadow: float = 0, felt: str = USUAL.felt
) -> None:
    """Cloth under a lamp, darkening over `edge_shadow` units towards its edge."""
    rect, (dark, middle, lit) = path.boundingRect(), map(QColor, FELTS[felt])
    area = grown(rect, 2 / SOFT_SCALE)
    x, y = rect.center().x(), rect.center().y()
    with layer(area, SOFT_SCALE) as (light, q):
        q.fillRect(area, dark)
        paint_glow(q, box(x, y, rect.width() * 1.5, rect.height() * 1.8), middle)
        paint_glow(q, box(x, y, rect.width() * 0.95, rect.height() * 1.1), lit)
        if edge_shadow:
            for share in (0.4, 0.8, 1.3, 2):
                q.strokePath(path, QPen(faded("black", 0.13), edge_shadow * share))
    brush = QBrush(light)
    across, down = area.width() / light.width(), area.height() / light.height()
    brush.setTransform(QTransform(across, 0, 0, down, area.x(), area.y()))
    with saved(p):
        p.fillPath(path, brush)
        p.fillPath(path, grain(p))


def paint_table(
    p: QPainter, rect: QRectF, radius: float, *, rim: float = 26, felt: str = USUAL.felt
) -> None:
    """A felt table in a walnut rim, with its shadow round it."""

    def trace(inset: float, colour: QColor, width: float) -> None:
        p.strokePath(rounded(rect, radius, inset), QPen(colour, width))

    with saved(p):
        paint_halo(p, rect.translated(0, rim * 0.4), radius, rim, faded("black", 0.8))
        _paint_rim(p, rect, radius, rim)
        paint_felt(p, rounded(rect, radius, rim), edge_shadow=rim * 0.8, felt=felt)
        trace(0, QColor(JOINT), 2)
        trace(rim, QColor(JOINT), 2)
        trace(rim - 2, faded(BEAD, 0.6), 1)
        trace(rim + INLAY_INSET * rim / 26, faded(INLAY, 0.11), 1)


def _paint_rim(p: QPainter, rect: QRectF, radius: float, rim: float) -> None:
    wood = QLinearGradient(rect.topLeft(), rect.bottomLeft() + QPointF(rect.width() * 0.3, 0))
    wood.setStops([(stop, QColor(colour)) for stop, colour in WALNUT])
    p.strokePath(rounded(rect, radius, rim / 2), QPen(wood, rim))
    chance = random.Random(4)
    for _vein in range(int(rim * 2.4)):
        colour = chance.choice((VEIN_DARK, VEIN_DARK, VEIN_LIGHT))
        # Qt draws pens of at most one device pixel far quicker than wider ones.
        pen = QPen(faded(colour, chance.uniform(0.15, 0.4)), 0)
        pen.setDashPattern([chance.uniform(120, 500), chance.uniform(30, 160)])
        p.strokePath(rounded(rect, radius, chance.uniform(1, rim - 1)), pen)
    for share in (0.45, 0.18):
        sheen = QPen(faded("#FFD9A0", 0.07), rim * share)
        p.strokePath(rounded(rect, radius, rim * 0.4), sheen)


def paint_rosette(p: QPainter, rect: QRectF, colour: QColor | str) -> None:
    """The app's emblem, as an outline."""
    draw(p, "rosette", rect, colour)
