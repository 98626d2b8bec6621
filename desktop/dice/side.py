"""The panel beside the dice table: this round's bids, and what the player's cup adds."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

import ai.dice
from core.dice import WILD, Bid, Turn, View, count_matching
from desktop import art, theme
from desktop.art.canvas import box, saved
from desktop.dice import words
from desktop.dice.pictures import paint_bid
from desktop.i18n import tr
from desktop.table.picture import slab, write
from desktop.widgets import column, label, rule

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
        seat, bid = self._list.bids[index.row()]
        standing = index.row() == len(self._list.bids) - 1
        scale = option.rect.width() / ROW_WIDTH
        with saved(painter):
            painter.translate(option.rect.left(), option.rect.toRectF().center().y())
            painter.scale(scale, scale)
            if standing:
                slab(painter, box(ROW_WIDTH / 2, 0, ROW_WIDTH - 2, 42), 10, theme.RAISED, "#6B5540")
            art.paint_avatar(painter, box(24, 0, 30), self._list.avatars[seat])
            ink = theme.IVORY if standing else theme.MUTED
            write(painter, 46, 0, self._list.names[seat], theme.font(15), ink, room=66)
            paint_bid(painter, ROW_WIDTH - 44, 0, 24, bid, dark=False)


class BidList(QListWidget):
    def __init__(self, avatars: tuple[str, ...]) -> None:
        super().__init__()
        self.avatars = avatars
        self.names: tuple[str, ...] = ()
        self.bids: tuple[Turn, ...] = ()
        self.setAccessibleName(tr("This round"))
        self.setItemDelegate(_Row(self))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_bids(self, bids: tuple[Turn, ...], names: tuple[str, ...]) -> None:
        if (bids, names) != (self.bids, self.names):
            self.clear()
            self.bids, self.names = bids, names
            self.addItems([words.said_text(seat, names[seat], bid) for seat, bid in bids])
            self.scrollToBottom()


class SidePanel(QFrame):
    def __init__(self, avatars: tuple[str, ...]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.list = BidList(avatars)
        self.cup, self.odds = label("", "strong", wrap=True), label("", "muted", wrap=True)
        top = column(label(tr("This round"), "heading"), rule(), spacing=8, margin=(10, 0))
        caption = label(tr("Under your cup"), "caps")
        bottom = column(rule(), caption, self.cup, self.odds, spacing=8, margin=(10, 0))
        self.setLayout(column(top, self.list, bottom, spacing=6, margin=(9, 16)))

    def show_cup(self, view: View | None, raise_: Bid | None, odds: bool) -> None:
        """About the standing bid and the one being put together. Between rounds, nothing."""
        if view is None:
            self.cup.clear()
            self.odds.clear()
            return
        faces = dict.fromkeys(bid.face for bid in (view.standing, raise_) if bid)
        held = [words.dice_text(count_matching(view.cup, face), face) for face in faces]
        self.cup.setText("\n".join(held))
        lines = [tr("Counting your wild ones.")] if WILD in view.cup and held else []
        for bid in filter(None, (view.standing, raise_) if odds else ()):
            percent = round(100 * ai.dice.chance(view, bid))
            text = tr("{bid}: true {percent}% of the time.")
            lines.append(text.format(bid=words.move_text(bid), percent=percent))
        self.odds.setText("\n".join(lines))
