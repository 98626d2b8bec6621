"""The list of the entered games that the player has kept."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListWidgetItem

from desktop.games import GAMES
from desktop.records import Record, entered
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.ui import theme
from desktop.ui.art.canvas import box
from desktop.ui.formats import date_text
from desktop.ui.i18n import tr
from desktop.ui.picture import write
from desktop.ui.rows import RowList
from desktop.ui.widgets import ENTER_KEYS, STRETCH, Button, column, label, row


class _Games(RowList):
    def __init__(self) -> None:
        super().__init__(tr("Kept games"))
        self.records: list[Record] = []

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        x, y = rect.left(), rect.center().y()
        GAMES[self.records[row].slot.game].paint_emblem(painter, box(x + 18, y, 26))
        text = self.item(row).text().partition(", ")[2]
        write(painter, x + 38, y, text, theme.font(13), room=rect.width() - 42)


class KeptGames(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.list = _Games()
        self.open = Button(tr("Open"), self._open, "link")
        self.edit = Button(tr("Edit"), None, "link")
        self.remove = Button(tr("Remove"), self._ask_to_remove, "link")
        title = label(tr("Kept games"), "heading")
        heading = row(title, STRETCH, self.open, self.edit, self.remove, spacing=2)
        self.setProperty("role", "panel")
        self.setLayout(column(heading, self.list, spacing=2, margin=(12, 8)))
        self.list.itemDoubleClicked.connect(self._open)

    @property
    def chosen(self) -> Record:
        return self.list.records[max(self.list.currentRow(), 0)]

    def refresh(self) -> None:
        self.list.clear()
        self.list.records = entered.kept(self._shell.store)
        for record in self.list.records:
            day = date_text(record.finished) if record.finished else ""
            moves = tr("%n move(s)", "", len(record.moves))
            own = StudiedGame(record).own_pile()
            parts = " · ".join(filter(None, (day, own, moves)))
            QListWidgetItem(f"{GAMES[record.slot.game].title()}, {parts}", self.list)
        self.list.setCurrentRow(0)
        self.setVisible(bool(self.list.records))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._open()
        elif event.key() == Qt.Key.Key_Delete:
            self._ask_to_remove()
        else:
            event.ignore()

    def _open(self) -> None:
        self._shell.go(routes.Review(self.chosen))

    def _ask_to_remove(self) -> None:
        remove = Choice(tr("Remove"), partial(self._remove, self.chosen), "danger")
        text = self.list.item(max(self.list.currentRow(), 0)).text()
        self._shell.ask(tr("Remove this game?"), text, Choice(tr("Keep it")), remove)

    def _remove(self, record: Record) -> None:
        entered.remove(self._shell.store, record)
        self.refresh()
