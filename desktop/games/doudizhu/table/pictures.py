"""The pieces of the card table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.doudizhu import BLACK_JOKER, RED_JOKER, TWO, Card, Counts
from desktop.games.doudizhu.text.words import index_text
from desktop.table.stage.pictures import caps, paint_plate
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, rounded, saved
from desktop.ui.art.cards import WILD_INK, WILD_PAPER, joker_characters
from desktop.ui.art.look import USUAL
from desktop.ui.picture import CENTRE, RIGHT, Picture, paint_rounded, text_width, wrap, write

CARD_ASPECT = 7 / 5
WORKING_ROOM = 252
PLATE_WIDTH = 224  # unless a long name needs more


def paint_backdrop(felt: str, painter: QPainter, visible: QRectF) -> None:
    art.paint_room(painter, visible)
    # The table runs off the bottom of the window, under the player's hand.
    art.paint_table(painter, QRectF(16, 100, 1248, visible.bottom() + 100), 150, felt=felt)
    art.paint_rosette(painter, box(640, 300, 168), theme.colour("#E8DDB0", 0.085))


def card(
    face: Card | None,
    width: float,
    four_colour: bool = False,
    *,
    selected: bool = False,
    beaten: bool = False,
    back: str = USUAL.back,
    wild: bool = False,
    fanned: bool = False,
) -> Picture:
    arguments = (face, four_colour, selected, beaten, back, wild, fanned)
    return Picture(width, width * CARD_ASPECT, _paint_card, arguments, margin=width * 0.12)


def _paint_card(
    painter: QPainter,
    rect: QRectF,
    face: Card | None,
    four: bool,
    selected: bool,
    beaten: bool,
    back: str,
    wild: bool,
    fanned: bool,
) -> None:
    art.paint_card(
        painter,
        rect,
        face,
        selected=selected,
        four_colour=four,
        back=back,
        wild=wild,
        fanned=fanned,
    )
    if beaten:
        paint_rounded(painter, rect, rect.width() * 0.075, theme.colour(theme.FELT_DARK, 0.3))


def plate(avatar: str, name: str, role: str, landlord: bool, total: str, to_act: bool) -> Picture:
    words = text_width(name, theme.font(16, 600)) + text_width(total, theme.font(16, 700))
    return Picture(
        max(PLATE_WIDTH, words + 100),
        64,
        _paint_plate,
        (avatar, name, role, landlord, total, to_act),
    )


def _paint_plate(
    painter: QPainter,
    rect: QRectF,
    avatar: str,
    name: str,
    role: str,
    landlord: bool,
    total: str,
    to_act: bool,
) -> None:
    paint_plate(painter, rect, avatar, to_act)
    y = 19 if role else 32
    write(painter, rect.right() - 22, y, total, theme.font(16, 700), theme.MUTED, RIGHT)
    write(painter, 70, y, name, theme.font(16, 600))
    if role:
        fill, ink = (theme.IVORY, theme.INK) if landlord else ("#1D3A2B", theme.JADE)
        font = theme.font(14, 600)
        paint_rounded(painter, QRectF(68, 33, text_width(role, font) + 40, 23), 11.5, fill)
        art.paint_icon(painter, box(84, 44.5, 16), "crown" if landlord else "hat", ink)
        write(painter, 97, 44.5, role, font, ink)


def _paint_panel(painter: QPainter, rect: QRectF) -> None:
    paint_rounded(painter, rect, 16, theme.PANEL, "#433325")


def stake_panel(extra: str, caption: str, working: str, doubled: bool) -> Picture:
    return Picture(508, 76, _paint_stake_panel, (extra, caption, working, doubled), margin=2)


def fits_stake_panel(working: str) -> bool:
    return len(wrap(working, theme.font(15, 600), WORKING_ROOM)) <= 2


def _paint_stake_panel(
    painter: QPainter, rect: QRectF, extra: str, caption: str, working: str, doubled: bool
) -> None:
    _paint_panel(painter, rect)
    lines = extra.split(" ", 1)
    for i, line in enumerate(lines):
        caps(painter, 16, 38 + 18 * (i - (len(lines) - 1) / 2), line, room=76)
    paint_rounded(painter, QRectF(232, 14, 1, 48), 0, theme.LINE)
    caps(painter, 246, 23, caption, room=224)
    if doubled:
        art.paint_icon(painter, box(484, 22, 22), "bomb", theme.VERMILION_TEXT)
    size = 20 if text_width(working, theme.font(20, 600)) <= WORKING_ROOM else 15
    write(painter, 246, 52, working, theme.font(size, 600), room=WORKING_ROOM, lines=2)


def counter(caption: str, total: str, unseen: Counts, lowest: int, wild: int | None) -> Picture:
    """It has the ranks from the jokers down to the deck's `lowest`."""
    return Picture(724, 76, _paint_counter, (caption, total, unseen, lowest, wild), margin=2)


def _paint_counter(
    painter: QPainter,
    rect: QRectF,
    caption: str,
    total: str,
    unseen: Counts,
    lowest: int,
    wild: int | None,
) -> None:
    _paint_panel(painter, rect)
    caps(painter, 18, 27, caption, room=88)
    write(painter, 18, 50, total, theme.font(14, 400), theme.MUTED, room=88)
    for place, rank in enumerate((RED_JOKER, BLACK_JOKER, *range(TWO, lowest - 1, -1))):
        cell, left = QRectF(112 + 40 * (place + lowest / 2), 12, 35, 52), unseen[rank]
        x, ink = cell.center().x(), theme.INK if left else theme.MUTED
        head = "#E9DFC6" if left else theme.RAISED
        if rank == wild:
            head, ink = WILD_PAPER, WILD_INK
        with saved(painter):
            paint_rounded(painter, cell, 6, "#3D2E22" if left else theme.NIGHT)
            painter.setClipRect(cell.adjusted(0, 0, 0, -28))
            painter.fillPath(rounded(cell, 6), theme.colour(head))
        if rank == wild:
            paint_rounded(painter, cell, 6, None, WILD_PAPER, 2)
            art.paint_icon(painter, box(x, 7, 12), "star", WILD_PAPER)
        if rank > TWO and (name := joker_characters(rank)):
            write(painter, x, 24, name, theme.font(15, 700), ink, CENTRE)
        elif rank == RED_JOKER:
            art.paint_icon(painter, box(x, 24, 18), "sun", "#A31D36" if left else ink)
        elif rank == BLACK_JOKER:
            art.paint_icon(painter, box(x, 24, 18), "moon", ink)
        else:
            write(painter, x, 24, index_text(rank), theme.font(17, 700, serif=True), ink, CENTRE)
        figure = theme.font(16, 700 if left else 400)
        write(painter, x, 50, str(left), figure, theme.IVORY if left else "#9A8A74", CENTRE)


def plaque(title: str, text: str) -> Picture:
    """A rule that stays in sight."""
    return Picture(PLATE_WIDTH + 16, 80, _paint_plaque, (title, text), margin=2)


def _paint_plaque(painter: QPainter, rect: QRectF, title: str, text: str) -> None:
    _paint_panel(painter, rect)
    x, room = rect.center().x(), rect.width() - 20
    write(painter, x, 21, title, theme.font(20, 700), theme.BRASS, CENTRE, room)
    write(painter, x, 54, text, theme.font(16, 500), theme.IVORY, CENTRE, room, lines=2)
