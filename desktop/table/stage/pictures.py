"""Pictures that every table uses."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.art.light import paint_halo
from desktop.ui.picture import CENTRE, Picture, paint_rounded, text_width, wrap, write

FADED = "#CFD3BC"  # the bubble of a move that has since been answered
LEFT_TAIL, RIGHT_TAIL, DOWN_TAIL = (-1, 0), (1, 0), (0, 1)
Tail = tuple[int, int]


def paint_plate(painter: QPainter, rect: QRectF, avatar: str, to_act: bool) -> None:
    """A seat's rounded name plate with its portrait. The caller writes on it."""
    radius = rect.height() / 2
    art.paint_shadow(painter, rect, radius)
    if to_act:
        paint_halo(painter, rect, radius, 12, theme.colour(theme.BRASS, 0.6))
    paint_rounded(
        painter, rect, radius, theme.PANEL, *((theme.BRASS, 3) if to_act else ("#5C4733", 1))
    )
    art.paint_avatar(painter, box(radius, radius, rect.height() - 12), avatar)
    if to_act:  # an arrow too, for those who cannot tell the colours apart
        paint_rounded(painter, box(0, radius, 22), 11, theme.BRASS)
        art.paint_icon(painter, box(0.5, radius, 15), "play", theme.INK)


def paint_bubble(painter: QPainter, rect: QRectF, tail: Tail, live: bool) -> None:
    fill = theme.IVORY if live else FADED
    art.paint_shadow(painter, rect, 16)
    paint_rounded(painter, rect, 16, fill)
    out, along = QPointF(*tail), QPointF(tail[1], tail[0])
    base = rect.center() + QPointF(tail[0] * rect.width(), tail[1] * rect.height()) / 2 - out
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawPolygon(QPolygonF([base - along * 9, base + out * 12, base + along * 9]))


def speech(text: str, tail: Tail, live: bool = False) -> Picture:
    width = max(104, text_width(text, theme.font(20, 600)) + 40)
    return Picture(width, 52, _paint_speech, (text, tail, live))


def _paint_speech(painter: QPainter, rect: QRectF, text: str, tail: Tail, live: bool) -> None:
    paint_bubble(painter, rect, tail, live)
    write(painter, rect.width() / 2, 26, text, theme.font(20, 600), theme.INK, CENTRE)


def pill(
    text: str, fill: str = "", ink: str = theme.IVORY, icon: str = "", room: float = 2000
) -> Picture:
    """Text on the felt, wrapped to `room`. Without a `fill` it lies on a dark patch."""
    font = theme.font(16, 600)
    lines = wrap(text, font, room)
    width = max(text_width(line, font) for line in lines) + 28 + (24 if icon else 0)
    return Picture(
        width, 16 + 16 * len(lines), _paint_pill, (text, fill, ink, icon, room), margin=2
    )


def _paint_pill(
    painter: QPainter, rect: QRectF, text: str, fill: str, ink: str, icon: str, room: float
) -> None:
    paint_rounded(painter, rect, 16, fill or theme.colour("#04180F", 0.6))
    y = rect.center().y()
    if icon:
        art.paint_icon(painter, box(22, y, 18), icon, ink)
    write(painter, 38 if icon else 14, y, text, theme.font(16, 600), ink, room=room, lines=2)


def glow(width: float, height: float, colour: str, alpha: float) -> Picture:
    return Picture(width, height, _paint_glow, (colour, alpha), margin=0)


def _paint_glow(painter: QPainter, rect: QRectF, colour: str, alpha: float) -> None:
    art.paint_glow(painter, rect, theme.colour(colour, alpha))


def caps(painter: QPainter, x: float, y: float, text: str, room: float, align: float = 0) -> None:
    font = theme.font(14, 600)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, 1)
    write(painter, x, y, text.upper(), font, theme.MINT if align else theme.MUTED, align, room)
