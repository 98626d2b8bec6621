"""Dice, flat and solid, and the leather cup."""

from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF, QTransform

from desktop.ui.art.canvas import box, draw, faded, on_grid, saved
from desktop.ui.art.light import grain, paint_halo
from desktop.ui.art.look import CUPS, USUAL
from desktop.ui.theme import INK, IVORY

FACE = box(0, 0, 100)
CUP = QRectF(-55, -112, 110, 130)
CUP_HIDE = [QPointF(-39, -98), QPointF(39, -98), QPointF(52, 0), QPointF(-52, 0)]

EDGE_RADIUS = 14
EDGE_ON = 0.25  # a facet that shows less of itself than this gets no pips
# The values on the front and right of a die with a given value on top.
SIDES = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}
LIT, HALF_LIT, SHADED = "#FFFBEF", "#E3D6B8", "#C7B794"

Vector = tuple[float, float, float]


class Pose(NamedTuple):
    """How a die is turned, how far above the table the eye is, and the room it needs."""

    turn: float
    elevation: float
    span: float

    def project(self, point: Vector) -> QPointF:
        """Where a point of the die lands on the screen: x is right, y near and z up."""
        x, y, z = point
        turn, elevation = radians(self.turn), radians(self.elevation)
        near = x * sin(turn) + y * cos(turn)
        return QPointF(x * cos(turn) - y * sin(turn), near * sin(elevation) - z * cos(elevation))

    def facet(self, normal: Vector, across: Vector, down: Vector, depth: float) -> QTransform:
        """Maps FACE onto the plane that lies `depth` from the centre along `normal`."""
        u, v, origin = self.project(across), self.project(down), self.project(normal) * depth
        return QTransform(u.x(), u.y(), v.x(), v.y(), origin.x(), origin.y())


FROM_ABOVE = tuple(Pose(turn, 70, 152) for turn in (-12, 9, -6, 13, -9))
CORNER_ON = (Pose(32, 42, 172), Pose(-28, 42, 172))
POSES = FROM_ABOVE + CORNER_ON
# Each facet's normal, and the directions across and down it.
TOP = ((0, 0, 1), (1, 0, 0), (0, 1, 0))
FRONT = ((0, 1, 0), (1, 0, 0), (0, 0, -1))
RIGHT = ((1, 0, 0), (0, -1, 0), (0, 0, -1))
LEFT = ((-1, 0, 0), (0, 1, 0), (0, 0, -1))


def paint_face(p: QPainter, rect: QRectF, value: int, *, dark: bool = False) -> None:
    """One face of a die, seen square on."""
    with on_grid(p, rect, FACE):
        if dark:
            draw(p, "dice/tile-dark", FACE)
            draw(p, f"dice/pips-{value}", FACE, IVORY)
        else:
            draw(p, "dice/tile", FACE)
            draw(p, f"dice/pips-{value}", box(0, -2, 97), INK)


def paint_die(p: QPainter, rect: QRectF, value: int, *, pose: int = 0) -> None:
    """A die and its shadow in a square. Poses 0 to 4 look down on it, 5 and 6 at a corner."""
    view = POSES[pose]
    front, right = SIDES[value]
    if view.turn > 0:
        facets = [(RIGHT, right, SHADED), (FRONT, front, HALF_LIT)]
    else:
        facets = [(LEFT, 7 - right, HALF_LIT), (FRONT, front, SHADED)]
    facets.append((TOP, value, LIT))
    with on_grid(p, rect, box(0, 4, view.span)):
        _paint_shadow(p, view)
        _paint_body(p, [view.facet(*axes, 50 - EDGE_RADIUS) for axes, _, _ in facets])
        for axes, pips, colour in facets:
            _paint_facet(p, view.facet(*axes, 48.5), pips, colour, axes == TOP or view in CORNER_ON)


def _paint_shadow(p: QPainter, view: Pose) -> None:
    with saved(p):
        p.setTransform(view.facet(*TOP, -44), combine=True)
        paint_halo(p, box(2, 0, 98), 28, 16, QColor("black"))


def _paint_body(p: QPainter, facets: list[QTransform]) -> None:
    """A smaller cube drawn with a fat round pen is a cube with rounded edges."""
    bone = QLinearGradient(-30, -60, 30, 70)
    bone.setStops([(0, QColor("#F7EFDB")), (0.5, QColor("#E6D9BB")), (1, QColor("#A89673"))])
    core = QPolygonF(box(0, 0, 100 - 2 * EDGE_RADIUS))
    p.setBrush(bone)
    p.setPen(QPen(bone, 2 * EDGE_RADIUS, j=Qt.PenJoinStyle.RoundJoin))
    for facet in facets:
        p.drawPolygon(facet.map(core))


def _paint_facet(p: QPainter, facet: QTransform, value: int, colour: str, bold: bool) -> None:
    facing = abs(facet.determinant())
    with saved(p):
        p.setTransform(facet, combine=True)
        draw(p, "dice/facet", FACE, colour)
        if facing > EDGE_ON:
            # Pale pips on the sides leave no doubt about which face is the throw.
            p.setOpacity(p.opacity() * (1 if bold else 0.45))
            draw(p, f"dice/pips-{value}", box(0, 1.6, 92), faded("white", 0.8))
            draw(p, f"dice/pips-{value}", box(0, 0, 92), INK)


def paint_cup(p: QPainter, rect: QRectF, *, tipped: bool = False, cup: str = USUAL.cup) -> None:
    """The cup, mouth down, in a rectangle of 110 : 130. Tipped, it shows its lining."""
    with on_grid(p, rect, CUP):
        draw(p, "dice/cup-tipped" if tipped else "dice/cup", CUP, dye=CUPS[cup])
        p.setBrush(grain(p))
        p.drawPolygon(CUP_HIDE)
