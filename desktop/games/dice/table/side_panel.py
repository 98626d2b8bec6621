"""The panel beside the dice table: this round's bids, and what the player's cup adds."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QLabel, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from core.dice import WILD, Bid, Turn, View
from desktop.games.dice.table.pictures import paint_bid
from desktop.games.dice.text import words
from desktop.parts.seat_labels import SeatLabels
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, saved
from desktop.ui.i18n import tr
from desktop.ui.picture import paint_rounded, write
from desktop.ui.widgets import Item, column, frame, label, rule

ROW_WIDTH, ROW_HEIGHT = 196, 46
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
        scale, outline = option.rect.width() / ROW_WIDTH, box(ROW_WIDTH / 2, 0, ROW_WIDTH - 2, 42)
        with saved(painter):
            painter.translate(option.rect.left(), option.rect.toRectF().center().y())
            painter.scale(scale, scale)
            if standing:
                paint_rounded(painter, outline, 10, theme.RAISED, "#6B5540")
            art.paint_avatar(painter, box(24, 0, 30), self._list.labels.avatars[seat])
            if bid is None:
                paint_rounded(painter, outline, 10, None, theme.colour(theme.BRASS, 0.7))
                write(painter, 46, 0, index.data(), theme.font(15, 600), theme.BRASS, room=140)
                return
            ink = theme.IVORY if standing else theme.MUTED
            labels = self._list.labels
            name = tr("You") if seat == labels.viewer else labels.names[seat]
            write(painter, 46, 0, name, theme.font(15), ink, room=66, lines=2)
            paint_bid(painter, ROW_WIDTH - 44, 0, 24, bid, dark=False)


class BidList(QListWidget):
    def __init__(self, labels: SeatLabels) -> None:
        super().__init__()
        self.labels = labels
        self.bids: tuple[Turn, ...] = ()
        self.setAccessibleName(tr("This round"))
        self.setItemDelegate(_Row(self))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_bids(self, bids: tuple[Turn, ...], labels: SeatLabels, my_turn: bool) -> None:
        self.clear()
        self.bids, self.labels = bids, labels
        self.addItems([words.said_text(seat, bid, labels) for seat, bid in bids])
        if my_turn:
            self.addItem(tr("Your turn"))
        self.scrollToBottom()


class SidePanel(QFrame):
    def __init__(self, labels: SeatLabels, house_rules: Sequence[str]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.list = BidList(labels)
        self.cup, self.odds = label("", "strong", wrap=True), label("", wrap=True)
        self._wild = label(tr("Counting your wild ones"), "muted", wrap=True)
        top = column(label(tr("This round"), "heading"), rule(), spacing=8, margin=(10, 0))
        self._cup_part = _part(tr("Under your cup"), self.cup, self._wild)
        self._odds_part = _part(tr("Chance it is true"), self.odds)
        parts: list[Item] = [top, self.list, self._cup_part, self._odds_part]
        if house_rules:
            parts.append(
                _part(tr("House rules"), label(" · ".join(house_rules), "muted", wrap=True))
            )
        self.setLayout(column(*parts, spacing=8, margin=(9, 16)))

    def show_cup(
        self, view: View, bids: Sequence[Bid], chances: Mapping[Bid, float] | None
    ) -> None:
        """What the player's cup says of `bids`: the standing one, and the one being made."""
        faces = dict.fromkeys(bid.face for bid in bids)
        self.cup.setText("\n".join(words.dice_text(view.matching(f), f) for f in faces))
        self._wild.setVisible(WILD in view.cup and view.ones != "plain" and [*faces] != [WILD])
        odds = (
            [words.odds_text(bid, chances.get(bid)) for bid in bids] if chances is not None else []
        )
        self.odds.setText("\n".join(odds))
        self._cup_part.setVisible(bool(bids))
        self._odds_part.setVisible(bool(odds))


def _part(caption: str, *texts: QLabel) -> QFrame:
    heading = label(caption, "caps", wrap=True)
    return frame(column(rule(), heading, *texts, spacing=8, margin=(10, 2)))
