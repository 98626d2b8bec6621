"""What a help topic is made of: sections of paragraphs, tables and pictured examples."""

from collections.abc import Sequence
from itertools import cycle

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from core.doudizhu import BLACK_JOKER, RANKS, Card
from desktop.games.doudizhu.words import rank_text
from desktop.ui import art, theme
from desktop.ui.art.canvas import grown, rounded
from desktop.ui.i18n import tr
from desktop.ui.picture import Picture
from desktop.ui.widgets import STRETCH, column, frame, label, row

CARD_WIDTH, CARD_HEIGHT, CARD_STEP, GROUP_GAP = 45, 63, 20, 6
DIE, DIE_STEP = 28, 33
TERM_WIDTH = 132
BANNER_SIZE, BANNER_CORNER = (462, 140), 10


def section(title: str, *blocks: str | QWidget) -> QFrame:
    """A heading and its blocks. Tab stops on it, so that a screen reader reads it out."""
    widgets = [label(b, "prose", wrap=True) if isinstance(b, str) else b for b in blocks]
    heading = label(title, "heading", wrap=True)
    box = frame(column(heading, *widgets, spacing=10, margin=11), "section")
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setAccessibleName(title)
    parts = [part for part in box.findChildren(QLabel) if part is not heading]
    box.setAccessibleDescription("\n".join(part.accessibleName() or part.text() for part in parts))
    return box


def table(*rows: tuple[str, str]) -> QFrame:
    """Terms beside their meanings."""
    grid = QGridLayout()
    grid.setContentsMargins(14, 12, 14, 12)
    grid.setSpacing(10)
    grid.setColumnStretch(1, 1)
    for line, (term, meaning) in enumerate(rows):
        cells = label(term, "term", wrap=True), label(meaning, "muted", wrap=True)
        cells[0].setFixedWidth(TERM_WIDTH)
        for place, cell in enumerate(cells):
            cell.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(cell, line, place)
    return frame(grid, "well")


def example(title: str, text: str, figure: QWidget) -> QFrame:
    """A captioned picture on a strip of felt."""
    caption = label(title, "strong", wrap=True), label(text, wrap=True)
    layout = row(column(STRETCH, *caption, STRETCH, spacing=2), figure, spacing=8, margin=(14, 6))
    layout.setStretch(0, 1)
    return frame(layout, "felt")


def cards(text: str) -> QLabel:
    """Ranks such as `777 4` as cards, with a gap at each space."""
    suits = cycle("shcd")
    placed, x = [], 0
    for group in text.split():
        for rank in map(RANKS.index, group):
            placed.append((x, Card(rank, next(suits) if rank < BLACK_JOKER else "")))
            x += CARD_STEP
        x += CARD_WIDTH - CARD_STEP + GROUP_GAP
    name = ", ".join(rank_text(card.rank) for _, card in placed)
    return _figure(Picture(x - GROUP_GAP, CARD_HEIGHT, _paint_cards, (placed,), margin=5), name)


def dice(faces: Sequence[int], bid_face: int) -> QLabel:
    """A throw, with the dice that count for `bid_face` raised and the others dark."""
    width = DIE + DIE_STEP * (len(faces) - 1)
    name = tr("Dice: {faces}").format(faces=", ".join(map(str, faces)))
    return _figure(Picture(width, 2 * DIE, _paint_dice, (faces, bid_face), margin=2), name)


def banner(game: str) -> QLabel:
    """The game's still life, which is only decoration."""
    return _figure(Picture(*BANNER_SIZE, _paint_banner, (game,), margin=0), "")


def _figure(picture: Picture, name: str) -> QLabel:
    figure = QLabel()
    figure.setPixmap(picture.render(1, figure.devicePixelRatioF()))
    figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
    figure.setAccessibleName(name)
    return figure


def _paint_banner(p: QPainter, rect: QRectF, game: str) -> None:
    art.paint_hero(p, rect, game)
    corners = rounded(grown(rect, 1), 0) - rounded(rect, BANNER_CORNER)
    p.fillPath(corners, QColor(theme.PANEL))


def _paint_cards(p: QPainter, _rect: QRectF, placed: list[tuple[int, Card]]) -> None:
    for x, card in placed:
        art.paint_card(p, QRectF(x, 0, CARD_WIDTH, CARD_HEIGHT), card)


def _paint_dice(p: QPainter, _rect: QRectF, faces: Sequence[int], bid_face: int) -> None:
    for place, face in enumerate(faces):
        counts = face in (1, bid_face)
        spot = QRectF(place * DIE_STEP, DIE / 2 - 6 * counts + 3, DIE, DIE)
        art.paint_face(p, spot, face, dark=not counts)
