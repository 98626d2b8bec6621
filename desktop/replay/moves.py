"""A game's moves as a list, under a heading for each round."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from core import Game
from desktop import art, theme
from desktop.art.canvas import box, saved
from desktop.i18n import tr
from desktop.replay.games import move_text, stage_text
from desktop.table.picture import RIGHT, slab, write
from desktop.table.pictures import caps

Key = Qt.Key
PARTS = Qt.ItemDataRole.UserRole  # a move's number, avatar, name and words; a heading has none
ROW_HEIGHT = 34
PLAYER_KEYS = (Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_End, Key.Key_Space)


class MoveList(QListWidget):
    chosen = Signal(int)  # the number of the move, from 1

    def __init__(self) -> None:
        super().__init__()
        self._moves: list[QListWidgetItem] = []
        self.setAccessibleName(tr("Moves"))
        self.setItemDelegate(_Delegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentItemChanged.connect(self._choose)

    def fill(self, positions: Sequence[Game], names: Sequence[str], avatars: Sequence[str]) -> None:
        self._moves = []
        self.clear()
        stage = ""
        for number, (before, after) in enumerate(pairwise(positions), 1):
            if stage != (stage := stage_text(before)):
                QListWidgetItem(stage, self).setFlags(Qt.ItemFlag.NoItemFlags)
            seat, move = before.to_act or 0, move_text(before, after)
            item = QListWidgetItem(tr("{name}: {move}").format(name=names[seat], move=move), self)
            item.setData(PARTS, [str(number), avatars[seat], names[seat], move])
            self._moves.append(item)

    def mark(self, number: int) -> None:
        """Selects a move without choosing it; 0 is none."""
        self.blockSignals(True)
        if 0 < number <= len(self._moves):
            self.setCurrentItem(self._moves[number - 1])
        else:
            self.setCurrentRow(-1)
            self.scrollToTop()
        self.blockSignals(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PLAYER_KEYS or event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item and self._moves and (parts := item.data(PARTS)):
            self.chosen.emit(int(parts[0]))


class _Delegate(QStyledItemDelegate):
    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(0, ROW_HEIGHT)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        rect = option.rect.toRectF().adjusted(1, 1, -1, -1)
        x, y = rect.left(), rect.center().y()
        with saved(painter):
            if not (parts := index.data(PARTS)):
                caps(painter, x + 8, y + 3, index.data(), rect.width())
                return
            number, avatar, name, move = parts
            if option.state & QStyle.StateFlag.State_Selected:
                slab(painter, rect, 8, theme.RAISED, theme.BRASS)
            write(painter, x + 28, y, number, theme.font(12), theme.MUTED, RIGHT)
            art.paint_avatar(painter, box(x + 48, y, 24), avatar)
            write(painter, x + 68, y, name, theme.font(14), theme.MUTED, room=58)
            write(painter, x + 132, y, move, theme.font(14, 600), room=rect.width() - 138)
