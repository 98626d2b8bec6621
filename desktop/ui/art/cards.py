"""Playing cards, laid out on a 120 × 168 grid centred on the origin."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from core.doudizhu import BLACK_JOKER, RED_JOKER, Card
from desktop.ui.art.canvas import box, draw, faded, on_grid, rounded, saved
from desktop.ui.art.light import paint_halo
from desktop.ui.art.look import USUAL
from desktop.ui.i18n import tr
from desktop.ui.theme import BRASS, INK, font

GRID = box(0, 0, 120, 168)
CORNER = 9
COMPACT_BELOW = 80
INDEX_X = -42.5

RED, BLUE, GREEN, NAVY = "#A31D36", "#1A56A8", "#17683F", "#233F5C"
WILD_INK, WILD_PAPER, WILD_EDGE = "#5B2A86", "#FFC83D", "#B9791A"
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
TWO_COLOURS = {"c": INK, "d": RED, "h": RED, "s": INK}
FOUR_COLOURS = {"c": GREEN, "d": BLUE, "h": RED, "s": INK}

INDICES = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
COURTS = {"J": "jack", "Q": "queen", "K": "king"}
# By rank: the picture, the emblem that tells the jokers apart without colour, and the ink.
JOKERS = {BLACK_JOKER: ("black-joker", "moon", INK), RED_JOKER: ("red-joker", "sun", RED)}

# Pips stand in columns -1, 0 and 1, from row -1 at the top to row 1 at the bottom.
COLUMN, ROW = 17, 49
_FOUR = [(column, row) for column in (-1, 1) for row in (-1.0, 1.0)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = [*_FOUR, *((column, row / 3) for column, row in _FOUR)]
PIPS: dict[str, list[tuple[int, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _FOUR,
    "5": [*_FOUR, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -1 / 2)],
    "8": [*_SIX, (0, -1 / 2), (0, 1 / 2)],
    "9": [*_EIGHT, (0, 0)],
    "10": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def paint_card(
    p: QPainter,
    rect: QRectF,
    card: Card | None,
    *,
    selected: bool = False,
    four_colour: bool = False,
    compact: bool | None = None,
    back: str = USUAL.back,
    wild: bool = False,
    fanned: bool = False,
) -> None:
    """A card, or its back for None. Shadow and glow spill up to 12% of the width outside.

    A compact card has only its index and one pip; narrow cards are compact by default.
    If it is `fanned`, others cover that pip, so it has a small one under its index too.
    A `wild` card is gilded, and has stars in place of its suit.
    """
    if compact is None:
        compact = rect.width() < COMPACT_BELOW
    with on_grid(p, rect, GRID):
        paint_halo(p, GRID.translated(-1, 2), CORNER, 9, faded("black", 0.5))
        if selected:
            paint_halo(p, GRID, CORNER, 13, QColor(BRASS))
        draw(p, "cards/paper", GRID)
        if card is None:
            draw(p, f"cards/backs/{back}", GRID)
        elif card.rank in JOKERS:
            _paint_joker(p, card.rank, compact)
        else:
            ink = (FOUR_COLOURS if four_colour else TWO_COLOURS)[card.suit]
            pip, paint = f"cards/{SUITS[card.suit]}", _paint_compact if compact else _paint_full
            if wild:
                pip, ink = "icons/star", WILD_INK
                p.fillPath(rounded(GRID, CORNER), faded(WILD_PAPER, 0.62))
                p.strokePath(rounded(GRID, CORNER, 1), QPen(QColor(WILD_EDGE), 2))
            paint(p, INDICES[card.rank], pip, ink)
            if compact and fanned:
                draw(p, pip, box(-34, 0, 30), ink)
        if selected:
            p.strokePath(rounded(GRID, CORNER, 0.5), QPen(QColor(BRASS), 3))


def _paint_compact(p: QPainter, index: str, pip: str, ink: str) -> None:
    _letter(p, index, box(-32, -51, 45, 43), ink)
    draw(p, pip, box(22, 42, 60), ink)


def _paint_full(p: QPainter, index: str, pip: str, ink: str) -> None:
    if index in COURTS:
        draw(p, f"cards/{COURTS[index]}", GRID, NAVY if ink == INK else ink)
        draw(p, pip, box(0, 0, 12), ink)
    elif index in PIPS:
        _paint_pips(p, PIPS[index], pip, ink)
    else:
        draw(p, "cards/ace", GRID)
        draw(p, pip, box(0, 0, 38), ink)
    for _corner in range(2):
        _letter(p, index, box(INDEX_X, -63, 26, 25), ink)
        draw(p, pip, box(INDEX_X, -33, 17), ink)
        p.rotate(180)


def _paint_pips(p: QPainter, places: list[tuple[int, float]], pip: str, ink: str) -> None:
    size = 23 if len(places) <= len(_SIX) else 20
    for column, row in places:
        with saved(p):
            p.translate(column * COLUMN, row * ROW)
            p.rotate(180 if row > 0 else 0)
            draw(p, pip, box(0, 0, size), ink)


def joker_characters(rank: int) -> str:
    """A joker's name where it is short enough to be its index, as in Chinese; or else nothing."""
    name = tr("Red joker") if rank == RED_JOKER else tr("Black joker")
    return name if len(name) <= 2 else ""


def _paint_joker(p: QPainter, rank: int, compact: bool) -> None:
    (picture, emblem, ink), characters = JOKERS[rank], joker_characters(rank)
    if compact:
        for line, character in enumerate(characters):
            _letter(p, character, box(-31, -54 + 48 * line, 48, 32), ink)
        if not characters:
            draw(p, f"icons/{emblem}", box(-31, -52, 47), ink)
        draw(p, "cards/jester", box(22, 44, 62), ink)
        return
    draw(p, f"cards/{picture}", GRID)
    for _corner in range(2):
        for line, character in enumerate(characters):
            _letter(p, character, box(INDEX_X, -64 + 29 * line, 26, 18), ink)
        if not characters:
            draw(p, f"icons/{emblem}", box(INDEX_X, -66, 24), ink)
            for line, letter in enumerate("JOKER"):
                _letter(p, letter, box(INDEX_X, -43 + 17.5 * line, 18, 13), ink)
        p.rotate(180)


def _letter(p: QPainter, text: str, rect: QRectF, ink: str) -> None:
    """Capitals as tall as `rect`, narrowed if they would be wider."""
    outline = _outline(text)
    width = min(rect.height(), rect.width() / outline.boundingRect().width())
    place = QTransform(width, 0, 0, rect.height(), rect.center().x(), rect.bottom())
    p.fillPath(place.map(outline), QColor(ink))


@cache
def _outline(text: str) -> QPainterPath:
    """The text, centred on its baseline, with capitals one unit tall."""
    face = font(100, 700, serif=True)
    face.setLetterSpacing(face.SpacingType.AbsoluteSpacing, -6)
    path = QPainterPath()
    path.addText(0, 0, face, text)
    path.translate(-path.boundingRect().center().x(), 0)
    scale = 1 / QFontMetricsF(face).capHeight()
    return QTransform.fromScale(scale, scale).map(path)
