"""The panel beside the dice table: this round's bids, the player's cup and the earlier reveals."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QListWidget,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ai.dice.master import Noticed
from core.dice import WILD, Bid, Reveal, Turn, View
from desktop.games.dice.table.pictures import paint_bid
from desktop.games.dice.table.reveals.noticed import NoticedCard
from desktop.games.dice.table.reveals.panel import RevealsPanel
from desktop.games.dice.text import words
from desktop.parts.seat_labels import SeatLabels
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, saved
from desktop.ui.i18n import tr
from desktop.ui.picture import paint_rounded, write
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, rule

ROW_WIDTH, ROW_HEIGHT = 196, 30
ROUND_SHARE, SHARE_WITH_ODDS = 46, 62  # percent of the height; the earlier reveals have the rest
Index = QModelIndex | QPersistentModelIndex


class _Row(QStyledItemDelegate):
    """A portrait, a name and a bid, scaled to the list's width."""

    def __init__(self, bids: "BidList") -> None:
        super().__init__(bids)
        self._list = bids

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._list.width() * ROW_HEIGHT // ROW_WIDTH)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        bids = self._list.bids
        seat, bid = (
            bids[index.row()] if index.row() < len(bids) else (self._list.labels.viewer, None)
        )
        standing = index.row() == len(bids) - 1
        scale = self._list.width() / ROW_WIDTH
        width = option.rect.width() / scale  # less beside a scroll bar
        outline = box(width / 2, 0, width - 2, ROW_HEIGHT - 1)
        with saved(painter):
            painter.translate(option.rect.left(), option.rect.toRectF().center().y())
            painter.scale(scale, scale)
            if standing:
                paint_rounded(painter, outline, 10, theme.RAISED, "#6B5540")
            art.paint_avatar(painter, box(18, 0, 24), self._list.labels.avatars[seat])
            if bid is None:
                paint_rounded(painter, outline, 10, None, theme.colour(theme.BRASS, 0.7))
                write(painter, 35, 0, index.data(), theme.font(15, 600), theme.BRASS, room=140)
                return
            ink = theme.IVORY if standing else theme.MUTED
            labels = self._list.labels
            name = tr("You") if seat == labels.you else labels.names[seat]
            room = width - (95 if bid.quantity < 10 else 105)
            write(painter, 35, 0, name, theme.font(15), ink, room=room, lines=2)
            paint_bid(painter, width - 40, 0, 21, bid, dark=False)


class BidList(QListWidget):
    def __init__(self, labels: SeatLabels) -> None:
        super().__init__()
        self.labels = labels
        self.bids: tuple[Turn, ...] = ()
        self.setAccessibleName(tr("This round"))
        self.setProperty("role", "bids")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setItemDelegate(_Row(self))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollToBottom()

    def show_bids(self, bids: tuple[Turn, ...], labels: SeatLabels, my_turn: bool) -> None:
        self.clear()
        self.bids, self.labels = bids, labels
        self.addItems([words.said_text(seat, bid, labels) for seat, bid in bids])
        if my_turn:
            self.addItem(tr("Your turn"))
        self.scrollToBottom()


class SidePanel(QFrame):
    def __init__(
        self, labels: SeatLabels, house_rules: Sequence[str], see_evidence: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.list = BidList(labels)
        self.cup, self.odds = label("", "strong", wrap=True), label("", wrap=True)
        self._wild = label(tr("Counting your wild ones"), "muted", wrap=True)
        top = column(label(tr("This round"), "heading"), rule(), spacing=5, margin=(10, 0))
        self._cup_part = _part(tr("Under your cup"), self.cup, self._wild)
        self._odds_part = _part(tr("Chance it is true"), self.odds)
        self.rules = label(" · ".join(house_rules), "muted", wrap=True)
        self._rules_part = _part(tr("House rules"), self.rules)
        self.rules_link = Button("", self._toggle_rules, "link")
        self._rules_asked = False
        parts = top, self.list, self._cup_part, self._odds_part
        self._round = frame(of_round := column(*parts, spacing=6))
        of_round.setStretchFactor(self.list, 1)
        self.noticed, self.reveals = NoticedCard(see_evidence), RevealsPanel(labels)
        self._past = frame(column(self._rules_part, self.reveals, self.rules_link, spacing=0))
        self._column = column(self._round, self.noticed, self._past, spacing=10, margin=(9, 12))
        self._round_share = ROUND_SHARE
        self.setLayout(self._column)
        self.noticed.hide()
        self._show_rules_or_reveals()

    def show_past(self, past: tuple[Reveal, ...], labels: SeatLabels) -> None:
        self.reveals.show_past(past, labels)
        self._show_rules_or_reveals()

    def show_noticed(self, noticed: Sequence[Noticed]) -> None:
        """Once the game is over, the player's tells take the place of the round."""
        self._round.hide()
        self.noticed.show()
        self.noticed.show_noticed(noticed)

    def show_cup(
        self, view: View, bids: Sequence[Bid], chances: Mapping[Bid, float] | None
    ) -> None:
        """What the player's cup says of `bids`: the standing one, and the one being made."""
        faces = dict.fromkeys(bid.face for bid in bids)
        self.cup.setText(" · ".join(words.dice_text(view.matching(f), f) for f in faces))
        self._wild.setVisible(WILD in view.cup and view.ones != "plain" and [*faces] != [WILD])
        odds = (
            [words.odds_text(bid, chances.get(bid)) for bid in bids] if chances is not None else []
        )
        self.odds.setText("\n".join(odds))
        self._cup_part.setVisible(bool(bids))
        self._odds_part.setVisible(bool(odds))
        if odds:
            self._round_share = SHARE_WITH_ODDS
            self._share_height()

    def _toggle_rules(self) -> None:
        self._rules_asked = not self._rules_asked
        self._show_rules_or_reveals()
        if self._rules_asked:
            announce(self, self.rules.text())

    def _show_rules_or_reveals(self) -> None:
        """The first reveal takes the room of any house rules, and a link brings them back."""
        has_rules, has_past = bool(self.rules.text()), bool(self.reveals.past)
        shown = has_rules and (self._rules_asked or not has_past)
        self._rules_part.setVisible(shown)
        self.reveals.setVisible(has_past and not shown)
        self.rules_link.setVisible(has_rules and has_past)
        self.rules_link.setText(tr("Hide the rules") if shown else tr("House rules"))
        self._past.setVisible(has_rules or has_past)
        self._share_height()

    def _share_height(self) -> None:
        """In fixed shares, so that the reveals keep still while the round's parts come and go.

        Until there is a reveal, the round has all the room.
        """
        of_round = self._round_share if self.reveals.past else 100
        self._column.setStretchFactor(self._round, of_round)
        self._column.setStretchFactor(self._past, 100 - of_round)


def _part(caption: str, *texts: QLabel) -> QFrame:
    heading = label(caption, "caps", wrap=True)
    return frame(column(rule(), heading, *texts, STRETCH, spacing=5, margin=(10, 2)))
