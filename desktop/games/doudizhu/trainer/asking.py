"""A count as a question, and its working: where the cards that decide it are."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.doudizhu import DECK, RANKS, Card, Faces
from desktop.games.doudizhu.table.pictures import CARD_ASPECT
from desktop.games.doudizhu.text import words
from desktop.games.doudizhu.trainer.questions import LEVELS, Count, Level, Topic
from desktop.table.trainer.card import Answer, Question, Working
from desktop.ui import art, theme
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.picture import paint_rounded
from desktop.ui.widgets import column, frame, label, row


def watch_text(level: Level) -> str:
    return (
        tr("Count the jokers and twos."),
        tr("Count the jokers, twos and aces."),
        tr("Count the jokers, twos, aces and kings."),
        tr("Count from the kings up, and the tens and sevens. Watch for a rank that nobody plays."),
        tr("Count every card."),
    )[LEVELS.index(level)]


def question(count: Count, faces: Faces, four_colour: bool) -> Question:
    answers = [Answer(words.index_text(rank), RANKS[rank]) for rank in count.choices]
    match count.topic:
        case Topic.JOKERS:
            text = tr("Which jokers do the other two still hold?")
            names = tr("Both", "jokers"), tr("Only the red"), tr("Only the black"), tr("Neither")
            answers = [Answer(name, str(at)) for at, name in enumerate(names, 1)]
        case Topic.HOW_MANY:
            text = tr("How many {ranks} do the other two still hold?")
            text = text.format(ranks=words.ranks_text(count.ranks[0]))
            answers = [Answer(str(choice), str(choice)) for choice in count.choices]
        case Topic.TOP_CARD:
            text = tr("What is the highest card that the other two still hold?")
        case Topic.TOP_PAIR:
            text = tr("What is the highest pair that one of the others could still hold?")
        case Topic.BOMB:
            text = tr("Which of these could still be a bomb?")
    working = partial(_working, count, faces, four_colour)
    return Question(text, answers, count.choices.index(count.answer), working)


def _working(count: Count, faces: Faces, four_colour: bool, given: int) -> Working:
    ranks = (*count.ranks, count.choices[given]) if count.topic is Topic.BOMB else count.ranks
    cards = sorted((card for card in DECK if card.rank in ranks), reverse=True)
    own = [card for card in cards if card in faces.hand]
    played = [card for card in cards if any(card in laid for laid in faces.laid)]
    out = [card for card in cards if card not in (*own, *played)]
    match count.topic:
        case Topic.JOKERS:
            text = tr("A joker that is still out beats any two.")
            text = text if out else tr("No single card of theirs beats a two now.")
        case Topic.HOW_MANY:
            text = tr("Four, less {own} in your hand and {played} played, leaves {out}.")
            text = text.format(own=len(own), played=len(played), out=len(out))
        case Topic.TOP_CARD:
            text = tr("Every higher card is played, or is yours.")
        case Topic.TOP_PAIR:
            text = tr("No higher rank has two cards out.")
        case Topic.BOMB:
            text = tr("You have seen none of the {ranks}, so all four may be in one hand.")
            text = text.format(ranks=words.ranks_text(count.answer))
    piles = {tr("In your hand"): own, tr("Played", "cards"): played, tr("Still out"): out}
    return Working(text, _picture(piles, four_colour))


def _picture(piles: dict[str, list[Card]], four_colour: bool) -> QWidget:
    layout, said = row(), []
    for caption, cards in piles.items():
        pile = column(label(caption, "caps"), spacing=4)
        pile.addWidget(Drawing("", partial(_paint_pile, cards, four_colour)), 1)
        layout.addLayout(pile, _places(cards) + 1)
        names = ", ".join(words.rank_text(card.rank) for card in cards) or tr("None", "cards")
        said.append(tr("{name}: {move}").format(name=caption, move=names))
    picture = frame(layout)
    picture.setAccessibleName(". ".join(said))
    return picture


def _paint_pile(cards: Sequence[Card], four_colour: bool, painter: QPainter, rect: QRectF) -> None:
    paint_rounded(painter, rect, 8, theme.FELT)
    room = rect.adjusted(6, 6, -6, -6)
    width = min(room.height() / CARD_ASPECT, room.width() * 2.2 / (_places(cards) + 1.2))
    step = min(width + 3, (room.width() - width) / max(len(cards) - 1, 1))
    left = room.center().x() - (width + step * (len(cards) - 1)) / 2
    top = room.center().y() - width * CARD_ASPECT / 2
    for i, card in enumerate(cards):
        place = QRectF(left + step * i, top, width, width * CARD_ASPECT)
        art.paint_card(painter, place, card, four_colour=four_colour)


def _places(cards: Sequence[Card]) -> int:
    """The cards that a pile has room for, which keeps those of all the piles about one size."""
    return max(len(cards), 3)
