"""The still lifes at the top of the home screen's two cards."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from core.doudizhu import RANKS, Card
from desktop.ui.art.canvas import box, faded, on_grid, saved
from desktop.ui.art.cards import GRID, paint_card
from desktop.ui.art.dice import CUP, paint_cup, paint_die
from desktop.ui.art.light import paint_glow
from desktop.ui.art.room import BEAD, INLAY, paint_felt, paint_rosette

STAGE = box(0, 130, 540, 260)
MAX_SPREAD = 1.35  # a low, wide picture sets its pieces further apart
EDGE = 12
EDGE_WOOD = ((0, BEAD), (0.1, "#8A5A32"), (0.45, "#63391E"), (1, "#331C0E"))

# The middle of each cup's mouth and its scale; each die's centre, size, value and pose.
CUPS = ((-154, 146, 0.88), (154, 146, 0.88), (0, 196, 1.46))
DICE = (
    (-182, 212, 66, 3, 5),
    (-110, 214, 80, 6, 6),
    (216, 198, 58, 4, 5),
    (80, 210, 90, 5, 5),
    (158, 218, 72, 1, 6),
)
FAN = ("Td", "Jc", "Qh", "Ks", "Ah", "2s", "R")
FAN_RADIUS, FAN_TOP, FAN_DEGREES = 460, 112, 7


def paint_hero(p: QPainter, rect: QRectF, game: str) -> None:
    """The picture of "dice" or "doudizhu" on felt, with the table's wooden edge below."""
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
            {"dice": _paint_cups, "doudizhu": _paint_fan}[game](p, spread)
        p.fillRect(QRectF(felt.bottomLeft(), rect.bottomRight()), wood)


def _paint_cups(p: QPainter, spread: float) -> None:
    for x, y, scale in CUPS:
        with saved(p):
            p.translate(x * spread, y)
            p.scale(scale, scale)
            paint_glow(p, box(14, 8, 176, 68), faded("black", 0.7))
            paint_cup(p, CUP)
    for x, y, size, value, pose in DICE:
        paint_die(p, box(x * spread, y, size), value, pose=pose)


def _paint_fan(p: QPainter, spread: float) -> None:
    radius = FAN_RADIUS * spread
    for place, name in enumerate(FAN, start=-(len(FAN) // 2)):
        with saved(p):
            p.translate(0, FAN_TOP + radius)
            p.rotate(place * FAN_DEGREES)
            paint_card(p, GRID.translated(0, -radius), Card(RANKS.index(name[0]), name[1:]))
