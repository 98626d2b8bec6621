"""The games that there are to study: those played lately, and those entered and kept."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidgetItem, QWidget

from desktop.games import GAMES
from desktop.records import Counting, Record, Store, entered
from desktop.records.learning import reviews
from desktop.records.statistics import ALL, Filter, HistoryLine, history
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.ui import theme
from desktop.ui.art.canvas import box
from desktop.ui.formats import date_text
from desktop.ui.i18n import tr
from desktop.ui.picture import RIGHT, write
from desktop.ui.rows import RowList
from desktop.ui.widgets import ENTER_KEYS, STRETCH, Button, column, label, row

RECENT = 30  # played games; the statistics list them all
DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # a Mac's delete key is the second


class Listed(NamedTuple):
    record_id: str
    game: str
    finished: datetime
    title: str
    details: str
    points: str = ""
    won: bool = False
    kept: bool = False
    mistakes: int | None = None  # until it has been reviewed

    @property
    def mistakes_text(self) -> str:
        if self.mistakes is None:
            return ""
        return tr("%n mistake(s)", "", self.mistakes) if self.mistakes else tr("No mistakes")


def _played(store: Store, line: HistoryLine) -> Listed:
    kind = GAMES[line.slot.game]
    result = tr("Forfeited") if line.forfeit else kind.parts.figures.result_text(line)
    details = f"{kind.slot_text(line.slot)} · {date_text(line.finished)}"
    points = kind.points_text(line.points)
    listed = Listed(line.id, kind.name, line.finished, result, details, points, line.won)
    return listed._replace(mistakes=reviews.mistakes_in(store, kind.name, line.id))


def _kept(record: Record, finished: datetime) -> Listed:
    title = " · ".join(filter(None, (tr("Entered"), StudiedGame(record).own_pile())))
    details = " · ".join((tr("%n move(s)", "", len(record.moves)), date_text(finished)))
    return Listed(record.id, record.slot.game, finished, title, details, kept=True)


def _latest_first(store: Store) -> list[Listed]:
    lists = [Filter(game, mode, rules=None) for game in GAMES for mode in (ALL, Counting.SHARED)]
    lines = [line for chosen in lists for line in history(store, chosen, RECENT)]
    recent = sorted(lines, key=lambda line: line.finished)[-RECENT:]
    played = (_played(store, line) for line in recent)
    kept = (_kept(record, record.finished) for record in entered.kept(store) if record.finished)
    return sorted([*played, *kept], key=lambda game: game.finished, reverse=True)


class _Rows(RowList):
    row_height, page_keys = 50, ()

    def __init__(self) -> None:
        super().__init__(tr("Your games"))
        self.games: list[Listed] = []

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        game, x, y = self.games[row], rect.left() + 52, rect.center().y()
        GAMES[game.game].paint_emblem(painter, box(rect.left() + 26, y, 34))
        ink, room = theme.JADE if game.won else theme.MUTED, rect.width() - 130
        found, tone = game.mistakes_text, theme.AMBER if game.mistakes else theme.MUTED
        taken = write(painter, x + room, y - 9, found, theme.font(13), tone, RIGHT)
        write(painter, x, y - 9, game.title, theme.font(15, 600), room=room - taken)
        write(painter, x, y + 11, game.details, theme.font(13), theme.MUTED, room=room)
        write(painter, rect.right() - 12, y, game.points, theme.font(17, 600), ink, RIGHT)


class GameList(QWidget):
    opened = Signal(Record)
    edited = Signal(Record)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.rows = _Rows()
        self._empty = label(
            tr("The games that you finish or keep will be here."), "muted", wrap=True
        )
        self.open = Button(tr("Open"), self._open, "brass", size="small")
        self.edit = Button(tr("Edit"), self._edit, size="small")
        self.remove = Button(tr("Remove"), self._ask_to_remove, size="small")
        actions = row(self.edit, self.remove, STRETCH, self.open, spacing=8)
        self.setLayout(column(self._empty, self.rows, actions, spacing=6))
        self.setFocusProxy(self.rows)
        self.rows.itemDoubleClicked.connect(self._open)
        self.rows.currentRowChanged.connect(self._show_actions)

    @property
    def chosen(self) -> Listed | None:
        return self.rows.games[self.rows.currentRow()] if self.rows.currentRow() >= 0 else None

    def refresh(self) -> None:
        was = self.chosen and self.chosen.record_id
        self.rows.clear()
        self.rows.games = games = _latest_first(self._shell.store)
        for game in games:
            said = (
                GAMES[game.game].title(),
                game.title,
                game.points,
                game.mistakes_text,
                game.details,
            )
            QListWidgetItem(", ".join(filter(None, said)), self.rows)
        self.rows.setCurrentRow(next((at for at, it in enumerate(games) if it.record_id == was), 0))
        self._empty.setVisible(not games)
        self._show_actions()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._open()
        elif event.key() in DELETE_KEYS:
            self._ask_to_remove()
        else:
            event.ignore()

    @property
    def _record(self) -> Record | None:
        return self._shell.store.record(self.chosen.record_id) if self.chosen else None

    def _show_actions(self) -> None:
        self.open.setEnabled(self.chosen is not None)
        for button in (self.edit, self.remove):
            button.setVisible(bool(self.chosen and self.chosen.kept))

    def _open(self) -> None:
        if record := self._record:
            self.opened.emit(record)

    def _edit(self) -> None:
        if record := self._record:
            self.edited.emit(record)

    def _ask_to_remove(self) -> None:
        if self.chosen and self.chosen.kept and (record := self._record):
            remove = Choice(tr("Remove"), partial(self._remove, record), "danger")
            text = self.rows.currentItem().text()
            self._shell.ask(tr("Remove this game?"), text, Choice(tr("Keep it")), remove)

    def _remove(self, record: Record) -> None:
        entered.remove(self._shell.store, record)
        self.refresh()
