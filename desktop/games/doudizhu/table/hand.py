"""Picking cards from the player's hand, by mouse, keyboard or screen reader."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from core.doudizhu import Card, Cards, View
from core.doudizhu.cards import ranks_of
from desktop.games.doudizhu.table import selection
from desktop.games.doudizhu.table.scene import RAISED_BY
from desktop.games.doudizhu.text import words
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button

AREA = QRectF(40, 536, 1200, 216)  # on the stage


class _CardButton(Button):
    """Unseen but for its focus ring: it is what a screen reader finds over a card."""

    def __init__(self, hand: "Hand", card: Card) -> None:
        super().__init__("", partial(hand.toggle, card), "card")
        self.setParent(hand)
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # Enter and Space play and pass, wherever the focus is in the hand


class Hand(QWidget):
    changed = Signal()

    def __init__(self, view: Callable[[], View]) -> None:
        super().__init__()
        self._view = view
        self.setAccessibleName(tr("Your hand"))
        self.picked: list[Card] = []  # in the order they were raised
        self.buttons: dict[Card, QPushButton] = {}
        self._rects: dict[Card, QRectF] = {}
        self._groups: Sequence[Cards] = ()
        self._drag: tuple[Card, list[Card]] | None = None  # where it began, and what was raised

    def show_cards(self, rects: dict[Card, QRectF], groups: Sequence[Cards]) -> None:
        """`rects` are on the stage, from left to right."""
        reordered = list(rects) != list(self._rects)
        self._rects, self._groups = rects, groups
        if reordered:
            self._rebuild_buttons()
        self._place_buttons()

    def pick(self, cards: Iterable[Card]) -> None:
        picked = list(cards)
        if picked != self.picked:
            self.picked = picked
            self.changed.emit()

    def toggle(self, card: Card) -> None:
        self._set([card], card not in self.picked, self.picked)

    def pick_ranks(self, ranks: Sequence[int]) -> None:
        """It prefers cards that are up, then a group of just those ranks, then loose cards."""
        groups = sorted(self._groups, key=lambda group: ranks_of(group) == tuple(ranks))[::-1]
        cards = sorted(sum(groups, ()), key=lambda card: card not in self.picked)
        picked: list[Card] = []
        for rank in ranks:
            picked.append(next(c for c in cards if c.rank == rank and c not in picked))
        self.pick(picked)

    def raise_next(self, rank: int) -> None:
        """The next card of `rank`; once they are all up, they all go down."""
        of_rank = [card for card in self._rects if card.rank == rank]
        lying = [card for card in of_rank if card not in self.picked]
        self._set(lying[:1] or of_rank, bool(lying), self.picked)

    def move_focus(self, step: int) -> None:
        buttons = list(self.buttons.values())
        now = next((i for i, button in enumerate(buttons) if button.hasFocus()), None)
        if buttons:
            start = 0 if step > 0 else -1
            buttons[start if now is None else (now + step) % len(buttons)].setFocus()

    def set_focused(self, raised: bool) -> None:
        focused = [card for card, button in self.buttons.items() if button.hasFocus()]
        self._set(focused, raised, self.picked)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        card = self._card_at(event.position())
        if card is None or event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
            return
        self._drag = (card, self.picked)
        self.toggle(card)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag and self._drag[0] in self._rects:
            first, picked = self._drag
            x, cards = self._on_stage(event.position()).x(), list(self._rects)
            last = max((i for i, r in enumerate(self._rects.values()) if r.left() <= x), default=0)
            low, high = sorted((cards.index(first), last))
            self._set(cards[low : high + 1], first not in picked, picked)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Only a first click or drag is completed to a play, so later clicks can undo that."""
        fresh = self._drag is not None and not self._drag[1]
        self._drag = None
        ranks = [card.rank for card in self.picked]
        if fresh and len(ranks) == 1:
            self.pick_ranks(selection.clicked(self._view(), *ranks))
        elif fresh:
            self.pick_ranks(selection.dragged(self._view(), ranks))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def _set(self, cards: list[Card], raised: bool, base: list[Card]) -> None:
        self.pick([card for card in base if card not in cards] + (cards if raised else []))

    def _on_stage(self, point: QPointF) -> QPointF:
        return AREA.topLeft() + point * (AREA.width() / self.width())

    def _card_at(self, point: QPointF) -> Card | None:
        spot = self._on_stage(point)
        # A raised card keeps the strip that it has left, so that a second click lowers it.
        hits = [c for c, r in self._rects.items() if r.adjusted(0, 0, 0, RAISED_BY).contains(spot)]
        return hits[-1] if hits else None

    def _rebuild_buttons(self) -> None:
        for card in self.buttons.keys() - self._rects.keys():
            self.buttons[card].hide()
            self.buttons[card].deleteLater()
        self.buttons = {
            card: self.buttons.get(card) or _CardButton(self, card) for card in self._rects
        }
        for i, button in enumerate(self.buttons.values()):
            # The hand is one stop for Tab, and the arrows move within it.
            button.setFocusPolicy(Qt.FocusPolicy.ClickFocus if i else Qt.FocusPolicy.TabFocus)
            button.raise_()
            button.show()

    def _place_buttons(self) -> None:
        scale, rects = self.width() / AREA.width(), list(self._rects.values())
        wild = self._view().wild
        for i, (card, button) in enumerate(self.buttons.items()):
            showing = QRectF(rects[i])
            if i + 1 < len(rects):
                showing.setRight(rects[i + 1].left())
            corner = (showing.topLeft() - AREA.topLeft()) * scale
            button.setGeometry(QRectF(corner, showing.size() * scale).toRect())
            button.setChecked(card in self.picked)
            button.setAccessibleName(words.card_text(card, wild))
