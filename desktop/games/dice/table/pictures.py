"""The pieces of the dice table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.dice import Bid
from desktop.table.stage.pictures import Tail, caps, paint_bubble, paint_plate
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, grown, saved
from desktop.ui.art.light import paint_halo
from desktop.ui.picture import CENTRE, RIGHT, Picture, paint_rounded, text_width, write

TABLE = QRectF(16, 24, 1016, 592)
BADGE = 24
PLATE_WIDTH = 176


def paint_backdrop(felt: str, painter: QPainter, visible: QRectF) -> None:
    art.paint_room(painter, visible)
    art.paint_table(painter, TABLE, 230, felt=felt)


def cup(name: str, tipped: bool = False) -> Picture:
    return Picture(110, 130, _paint_cup, (name, tipped), margin=6)


def _paint_cup(painter: QPainter, rect: QRectF, name: str, tipped: bool) -> None:
    art.paint_cup(painter, rect, tipped=tipped, cup=name)


def own_die(value: int, pose: int) -> Picture:
    return Picture(88, 88, _paint_own_die, (value, pose), margin=8)


def _paint_own_die(painter: QPainter, rect: QRectF, value: int, pose: int) -> None:
    art.paint_die(painter, rect, value, pose=pose)


def lifted_die(value: int) -> Picture:
    return Picture(42, 42, _paint_lifted_die, (value,))


def _paint_lifted_die(painter: QPainter, rect: QRectF, value: int) -> None:
    art.paint_shadow(painter, rect, 9)
    art.paint_face(painter, rect, value)


def tray(width: float) -> Picture:
    """Lies under the dice of one cup."""
    return Picture(width, 54, _paint_tray, margin=2)


def _paint_tray(painter: QPainter, rect: QRectF) -> None:
    paint_rounded(
        painter, rect, 13, theme.colour("#04180F", 0.55), theme.colour("#E8DDB0", 0.45), 1.5
    )


def light(side: float) -> Picture:
    """Lies under a die that counts."""
    return Picture(side, side, _paint_light)


def _paint_light(painter: QPainter, rect: QRectF) -> None:
    radius = rect.width() / 4
    paint_halo(painter, rect, radius, 14, theme.colour("#FFD777", 0.9))
    paint_rounded(painter, grown(rect, 2), radius, theme.BRASS)


def number(value: int) -> Picture:
    return Picture(BADGE, BADGE, _paint_number, (value,), margin=2)


def _paint_number(painter: QPainter, rect: QRectF, value: int) -> None:
    paint_rounded(painter, rect, 12, theme.BRASS, theme.INK)
    write(painter, 12, 12, str(value), theme.font(14, 700), theme.INK, CENTRE)


def cross() -> Picture:
    return Picture(BADGE, BADGE, _paint_cross, margin=2)


def _paint_cross(painter: QPainter, rect: QRectF) -> None:
    paint_rounded(painter, rect, BADGE / 2, theme.VERMILION)
    art.paint_icon(painter, grown(rect, -4), "cross", "#FFFFFF")


def regained_die() -> Picture:
    return Picture(36, 36, _paint_regained_die)


def _paint_regained_die(painter: QPainter, rect: QRectF) -> None:
    paint_halo(painter, rect, 8, 12, theme.colour(theme.JADE, 0.9))
    paint_rounded(painter, rect, 8, theme.IVORY)
    write(painter, 18, 18, "+1", theme.font(18, 700), theme.INK, CENTRE)


def plate_growth(name: str) -> float:
    """How much wider than usual a plate must be for this name."""
    return max(0, text_width(name, theme.font(16, 600)) + 80 - PLATE_WIDTH)


def plate(avatar: str, name: str, count: int, most: int, to_act: bool, out_text: str) -> Picture:
    return Picture(
        PLATE_WIDTH + plate_growth(name),
        56,
        _paint_plate,
        (avatar, name, count, most, to_act, out_text),
    )


def _paint_plate(
    painter: QPainter,
    rect: QRectF,
    avatar: str,
    name: str,
    count: int,
    most: int,
    to_act: bool,
    out: str,
) -> None:
    paint_plate(painter, rect, avatar, to_act)
    write(painter, 60, 18, name, theme.font(16, 600), theme.IVORY if count else theme.MUTED)
    if not count:
        write(painter, 60, 39, out, theme.font(14), theme.MUTED, room=96)
        return
    for i in range(most):
        look = (theme.IVORY, None) if i < count else (None, "#8A7660")
        paint_rounded(painter, QRectF(60 + 18 * i, 33, 13, 13), 3.5, *look)


def paint_bid(painter: QPainter, x: float, y: float, size: float, bid: Bid, dark: bool) -> None:
    """`4 × ⚄`, with the cross at `x`. `size` is the die's side."""
    ink = theme.INK if dark else theme.IVORY
    figure = theme.font(size * (1.25 if size > 40 else 0.95), 700, serif=True)
    write(painter, x - size * 0.36, y, str(bid.quantity), figure, ink, RIGHT)
    write(painter, x, y, "×", theme.font(size * 0.55, 400), ink, CENTRE)
    with saved(painter):
        art.paint_face(painter, box(x + size * 0.92, y, size), bid.face, dark=dark)


def bid_bubble(bid: Bid, tail: Tail, live: bool) -> Picture:
    return Picture(104 if bid.quantity < 10 else 118, 52, _paint_bid_bubble, (bid, tail, live))


def _paint_bid_bubble(painter: QPainter, rect: QRectF, bid: Bid, tail: Tail, live: bool) -> None:
    paint_bubble(painter, rect, tail, live)
    paint_bid(painter, rect.width() - 58, 26, 30, bid, dark=True)


def board(top: str, middle: Bid | str, bottom: str, ink: str = theme.IVORY) -> Picture:
    """The middle of the table: the standing bid, or a few words in its place."""
    return Picture(368, 164, _paint_board, (top, middle, bottom, ink), margin=2)


def _paint_board(
    painter: QPainter, rect: QRectF, top: str, middle: Bid | str, bottom: str, ink: str
) -> None:
    paint_rounded(painter, rect, 16, theme.colour("#04180F", 0.45), theme.colour("#E8DDB0", 0.22))
    x, room = rect.center().x(), rect.width() - 28
    caps(painter, x, 22, top, room, CENTRE)
    if isinstance(middle, Bid):
        paint_bid(painter, x - (14 if middle.quantity < 10 else -6), 80, 72, middle, dark=False)
    else:
        font = theme.font(36, 600, serif=True)
        write(painter, x, 80, middle, font, align=CENTRE, room=room, lines=2)
    write(painter, x, 142, bottom, theme.font(16, 600), ink, CENTRE, room, lines=2)
