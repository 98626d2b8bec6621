"""The list of finished games, read from the store a page at a time as it is scrolled."""

from typing import TypeAlias

from PySide6.QtCore import (
    QAbstractListModel,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    QTime,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.options import CLASSIC
from desktop.games import GAMES
from desktop.records import Store
from desktop.records.statistics import Filter, HistoryLine, history
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, saved
from desktop.ui.formats import date_text
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, RIGHT, paint_rounded, write
from desktop.ui.widgets import ENTER_KEYS

Index: TypeAlias = QModelIndex | QPersistentModelIndex

PAGE = 100  # games
ROW_HEIGHT = 58
TOP = QModelIndex()
State = QStyle.StateFlag


class HistoryModel(QAbstractListModel):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.entries: list[HistoryLine] = []
        self._store = store
        self._unread: Filter | None = None  # None once every game has been read

    def select(self, chosen: Filter) -> None:
        self.beginResetModel()
        self.entries, self._unread = [], chosen
        self.endResetModel()
        self.fetchMore()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def canFetchMore(self, parent: Index = TOP) -> bool:
        return self._unread is not None

    def fetchMore(self, parent: Index = TOP) -> None:
        read = len(self.entries)
        page = history(self._store, self._unread, PAGE, read) if self._unread else []
        if len(page) < PAGE:
            self._unread = None
        if page:
            self.beginInsertRows(TOP, read, read + len(page) - 1)
            self.entries += page
            self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        entry = self.entries[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return ", ".join(filter(None, (*_texts(entry), _house_rules(entry))))
        return _house_rules(entry) if role == Qt.ItemDataRole.ToolTipRole else None


class History(QListView):
    """A click, Enter or Space opens a game."""

    opened = Signal(str)  # the record's id

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.games = HistoryModel(store)
        self.games.setParent(self)
        self.setModel(self.games)
        self.setItemDelegate(_Delegate(self.games))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(ROW_HEIGHT // 2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("History"))
        self.clicked.connect(self._open)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif self.currentIndex().isValid() and not event.isAutoRepeat():
            self._open(self.currentIndex())

    def keyboardSearch(self, search: str) -> None:
        """Typing finds nothing useful in a list of results."""

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self.games.entries[index.row()].id)


class _Delegate(QStyledItemDelegate):
    def __init__(self, games: HistoryModel) -> None:
        super().__init__(games)
        self._games = games

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry = self._games.entries[index.row()]
        result, points, details, assisted = _texts(entry)
        rect = option.rect.toRectF().adjusted(1, 1, -1, -1)
        left, right, y = rect.left() + 48, rect.right() - 10, rect.center().y()
        ink = theme.JADE if entry.won else theme.MUTED
        with saved(painter):
            if option.state & (State.State_HasFocus | State.State_MouseOver):
                focused = option.state & State.State_HasFocus
                paint_rounded(painter, rect, 10, theme.RAISED, theme.BRASS if focused else None)
            badge = box(rect.left() + 23, y, 30)
            paint_rounded(painter, badge, 15, theme.colour(ink, 0.16))
            if entry.place and not entry.won:
                figure = theme.font(17, 700, serif=True)
                write(painter, badge.center().x(), y, str(entry.place), figure, ink, CENTRE)
            else:
                icon = "trophy" if entry.won else "close"
                art.paint_icon(painter, box(badge.center().x(), y, 17), icon, ink)
            taken = write(painter, right, y - 13, points, theme.font(16, 700), ink, RIGHT)
            write(painter, left, y - 13, result, theme.font(14, 600), room=right - left - taken - 8)
            taken = write(painter, right, y + 10, assisted, theme.font(12), theme.AMBER, RIGHT)
            room = right - left - taken - 6
            write(
                painter, left, y + 10, details, theme.font(12, 400), theme.MUTED, room=room, lines=2
            )


def _house_rules(entry: HistoryLine) -> str:
    kind = GAMES[entry.slot.game]
    return "" if entry.rules == CLASSIC else kind.rules_name(kind.house_rules.parse(entry.rules))


def _texts(entry: HistoryLine) -> tuple[str, str, str, str]:
    """The result, the points, the mode and time, and the mark of an assisted game."""
    kind, at = GAMES[entry.slot.game], entry.finished
    time = QLocale().toString(QTime(at.hour, at.minute), QLocale.FormatType.ShortFormat)
    # Beside house rules or a Daily's practice, a line has no room for the time.
    if entry.rules != CLASSIC:
        rules = (
            kind.preset_name(entry.rules) if entry.rules in kind.presets() else tr("House rules")
        )
        when = f"{rules} · {date_text(at)}"
    else:
        when = date_text(at) if entry.slot.practice else f"{date_text(at)}, {time}"
    return (
        tr("Forfeited") if entry.forfeit else kind.parts.figures.result_text(entry),
        kind.points_text(entry.points),
        f"{kind.slot_text(entry.slot)} · {when}",
        tr("Assisted") if entry.assisted else "",
    )
