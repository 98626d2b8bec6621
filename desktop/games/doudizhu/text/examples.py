"""Cards, as Help shows them."""

import re
from itertools import cycle

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel

from core.doudizhu import BLACK_JOKER, RANKS, Card
from desktop.games.doudizhu.text.words import card_text, rank_text
from desktop.parts.help import figure
from desktop.ui import art
from desktop.ui.picture import Picture

CARD_WIDTH, CARD_HEIGHT, CARD_STEP, GROUP_GAP = 45, 63, 20, 6


def cards(text: str) -> QLabel:
    """Ranks such as `777 4` as cards, with a gap at each space. A star marks a wild card."""
    suits = cycle("shcd")
    placed, x = [], 0
    for group in text.split():
        for letter, star in re.findall(r"(\w)(\*?)", group):
            rank = RANKS.index(letter)
            placed.append((x, Card(rank, next(suits) if rank < BLACK_JOKER else ""), bool(star)))
            x += CARD_STEP
        x += CARD_WIDTH - CARD_STEP + GROUP_GAP
    name = ", ".join(
        card_text(it, it.rank) if wild else rank_text(it.rank) for _, it, wild in placed
    )
    return figure(Picture(x - GROUP_GAP, CARD_HEIGHT, _paint_cards, (placed,), margin=5), name)


def _paint_cards(p: QPainter, _rect: QRectF, placed: list[tuple[int, Card, bool]]) -> None:
    for x, card, wild in placed:
        art.paint_card(p, QRectF(x, 0, CARD_WIDTH, CARD_HEIGHT), card, wild=wild)
