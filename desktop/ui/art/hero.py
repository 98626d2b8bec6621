"""A game's cover art on felt, as at the top of its card on the home screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from desktop.ui.art.canvas import box, faded, on_grid, saved
from desktop.ui.art.room import BEAD, INLAY, paint_felt, paint_rosette

STAGE = box(0, 130, 540, 260)
MAX_SPREAD = 1.35  # a low, wide picture sets its pieces further apart
EDGE = 12
EDGE_WOOD = ((0, BEAD), (0.1, "#8A5A32"), (0.45, "#63391E"), (1, "#331C0E"))


def paint_hero(p: QPainter, rect: QRectF, cover_art: Callable[[QPainter, float], None]) -> None:
    """`cover_art(p, spread)` paints within `STAGE`. The table's wooden edge lies below."""
    felt = rect.adjusted(0, 0, 0, -EDGE)
    scale = min(felt.width() / STAGE.width(), felt.height() / STAGE.height())
    stage = box(felt.center().x(), felt.center().y(), STAGE.width() * scale, STAGE.height() * scale)
    spread = min(MAX_SPREAD, felt.width() / stage.width())
    cloth = QPainterPath()
    cloth.addRect(rect)
    wood = QLinearGradient(felt.bottomLeft(), rect.bottomLeft())
    wood.setStops([(stop, QColor(colour)) for stop, colour in EDGE_WOOD])
    with saved(p):
        p.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        paint_felt(p, cloth)
        with on_grid(p, stage, STAGE):
            paint_rosette(p, box(0, 150, 430), faded(INLAY, 0.045))
            cover_art(p, spread)
        p.fillRect(QRectF(felt.bottomLeft(), rect.bottomRight()), wood)
