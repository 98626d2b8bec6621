"""The game's picture at Home, and its emblem."""

from PySide6.QtGui import QPainter

from core.doudizhu import ACE, RANKS, Card
from desktop.ui.art.canvas import box, saved
from desktop.ui.art.cards import GRID, paint_card

FAN = ("Td", "Jc", "Qh", "Ks", "Ah", "2s", "R")
FAN_RADIUS, FAN_TOP, FAN_DEGREES = 460, 112, 7


def paint_fan(p: QPainter, spread: float) -> None:
    radius = FAN_RADIUS * spread
    for place, name in enumerate(FAN, start=-(len(FAN) // 2)):
        with saved(p):
            p.translate(0, FAN_TOP + radius)
            p.rotate(place * FAN_DEGREES)
            paint_card(p, GRID.translated(0, -radius), Card(RANKS.index(name[0]), name[1:]))


def paint_emblem(p: QPainter) -> None:
    for x, degrees, card in ((-8, -10, None), (8, 8, Card(ACE, "s"))):
        with saved(p):
            p.translate(x, 0)
            p.rotate(degrees)
            paint_card(p, box(0, 0, 34, 47.6), card)
