"""The bids and plays of the hand so far, to look back through."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from core.doudizhu import PASS, Play, Shape, View
from desktop.games.doudizhu.table.scene import trick_start
from desktop.games.doudizhu.text import words
from desktop.parts.seat_labels import SeatLabels
from desktop.ui import theme
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, column, label, row

SCROLLING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
# Shapes whose names leave out the spares, so that the log lists their cards too.
SPELT_OUT = {shape for shape in Shape if "WITH" in shape.name}


class _Turns(QListWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*SCROLLING_KEYS, Qt.Key.Key_Home, Qt.Key.Key_End):
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()  # the table's keys go on working


class _Wrapped(QStyledItemDelegate):
    """Qt measures a line for more width than it is drawn in, and then cuts one that just fitted."""

    def __init__(self, turns: QListWidget) -> None:
        super().__init__(turns)
        self._turns = turns

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        turns, narrowed = self._turns, QStyleOptionViewItem(option)
        taken = turns.verticalScrollBar().sizeHint().width() + 2 * turns.spacing()
        narrowed.rect = turns.contentsRect().adjusted(0, 0, -taken, 0)
        return super().sizeHint(narrowed, index)


class Log(QFrame):
    def __init__(self, close: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.turns = _Turns()
        self.turns.setAccessibleName(tr("Plays so far"))
        self.turns.setSpacing(2)
        self.turns.setWordWrap(True)
        self.turns.setItemDelegate(_Wrapped(self.turns))
        self.turns.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.close_button = Button("", close, "flat", icon="close", name=tr("Close"))
        title = row(label(tr("Plays so far"), "heading"), STRETCH, self.close_button)
        self.setLayout(column(title, self.turns, spacing=4, margin=(14, 10)))
        self._shown: View | None = None

    def show_view(self, view: View, labels: SeatLabels) -> None:
        if view == self._shown:
            return
        self._shown, names = view, labels.names
        self.turns.clear()
        line = tr("{name}: {move}")
        for seat, text in (*words.bidding_texts(view), *words.doubling_texts(view)):
            self._add(line.format(name=names[seat], move=text), theme.MUTED)
        for at, (seat, move) in enumerate(view.plays):
            text = words.move_text(move, wild=view.wild)
            if isinstance(move, Play) and move.shape in SPELT_OUT:
                laid = sorted(move.ranks, key=move.ranks.count)[::-1]
                text += f" ({' '.join(map(words.index_text, laid))})"
            if at == trick_start(view, at):
                said = tr("You lead: {move}") if seat == labels.you else tr("{name} leads: {move}")
                self._add(said.format(name=names[seat], move=text), theme.BRASS)
            else:
                ink = theme.MUTED if move == PASS else theme.IVORY
                self._add(line.format(name=names[seat], move=text), ink)
        self.turns.setCurrentRow(self.turns.count() - 1)

    def _add(self, text: str, ink: str) -> None:
        QListWidgetItem(text, self.turns).setForeground(QColor(ink))
