"""The game's picture at Home, its emblem, and those of its presets."""

from PySide6.QtGui import QPainter

from core.doudizhu import ACE, RANKS, Card
from desktop.ui import theme
from desktop.ui.art import paint_icon
from desktop.ui.art.canvas import box, saved
from desktop.ui.art.cards import GRID, paint_card
from desktop.ui.picture import CENTRE, write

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


def paint_preset(p: QPainter, preset: str) -> None:
    if preset == "classic":
        _paint_row(p, ["Ks", "Ah", "2s", "R"], 0, 22, 8)
    elif preset == "grab-and-double":
        paint_icon(p, box(-30, 0, 58), "crown", theme.BRASS)
        write(p, 32, 2, "×2", theme.font(40, 800, serif=True), theme.IVORY, CENTRE)
    elif preset == "wild-cards":
        _paint_row(p, ["9s", "9h", "9c", "9*"], 0, 24, 8)
    elif preset == "no-shuffle":
        _paint_row(p, ["Ks", "Kh", "Kc", "Kd", "5s", "5h", "5c", "5d"], 0, 15, 0)
    else:
        _paint_row(p, ["", "", ""], -42, 10, 9)
        _paint_row(p, ["Qh", "Ks", "Ah"], 40, 14, 9)


def _paint_row(p: QPainter, names: list[str], x: float, step: float, degrees: float) -> None:
    """An empty name is a card's back, and a star in place of a suit a wild card."""
    for i, name in enumerate(names):
        out = i - (len(names) - 1) / 2
        card = Card(RANKS.index(name[0]), name[1:].replace("*", "d")) if name else None
        with saved(p):
            p.translate(x + step * out, degrees * out**2 / 5 - 1)
            p.rotate(degrees * out)
            paint_card(p, box(0, 0, 46, 64.4), card, wild="*" in name)
