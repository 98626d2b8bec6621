"""The game's picture at Home, its emblem, and those of its presets."""

from PySide6.QtGui import QPainter

from desktop.ui.art.canvas import box, faded, saved
from desktop.ui.art.dice import CUP, paint_cup, paint_die
from desktop.ui.art.light import paint_glow

# The middle of each cup's mouth and its scale; each die's centre, size, value and pose.
CUPS = ((-154, 146, 0.88), (154, 146, 0.88), (0, 196, 1.46))
DICE = (
    (-182, 212, 66, 3, 5),
    (-110, 214, 80, 6, 6),
    (216, 198, 58, 4, 5),
    (80, 210, 90, 5, 5),
    (158, 218, 72, 1, 6),
)
CORNER_ON = 5  # a pose


def paint_cups(p: QPainter, spread: float) -> None:
    for x, y, scale in CUPS:
        with saved(p):
            p.translate(x * spread, y)
            p.scale(scale, scale)
            paint_glow(p, box(14, 8, 176, 68), faded("black", 0.7))
            paint_cup(p, CUP)
    for x, y, size, value, pose in DICE:
        paint_die(p, box(x * spread, y, size), value, pose=pose)


def paint_emblem(p: QPainter) -> None:
    paint_die(p, box(0, 0, 64), 5, pose=CORNER_ON)


def paint_preset(p: QPainter, preset: str) -> None:
    faces = {"classic": (2, 4, 1, 4, 6), "perudo": (1, 1, 3, 1, 1), "quick": (3, 5, 6)}[preset]
    size = 70 - 6 * len(faces)
    for i in (*range(1, len(faces), 2), *range(0, len(faces), 2)):  # the back row first
        x, y = (i - (len(faces) - 1) / 2) * size * 0.72, 12 * (-1) ** i
        paint_die(p, box(x, y, size), faces[i], pose=CORNER_ON + i % 2)
