"""The Dailies page: a calendar on the left, and the chosen day on the right."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLabel, QVBoxLayout

from desktop.games import GAMES
from desktop.records import GAME_SPECS, Slot, dailies
from desktop.records.dailies import Status
from desktop.screens.daily.board import BoardPanel
from desktop.screens.daily.calendar import Calendar
from desktop.screens.daily.day import DayPanel
from desktop.shell import routes
from desktop.shell.days import on_new_day
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.ui.i18n import tr
from desktop.ui.widgets import Segmented, column, frame, label, restyle, row, rule

LARGEST = (1320, 780)


class DailyPage(Page):
    def __init__(self, shell: Shell, route: routes.Dailies) -> None:
        super().__init__(shell, route)
        self._store, self._pasted = shell.store, route.pasted
        titles = {name: GAMES[name].title() for name in GAME_SPECS if GAME_SPECS[name].dailies}
        game = route.game or next(iter(titles))
        self.slot = self._slot_for(game, route.day or self._store.today(), route.mode)
        self.games = Segmented(titles, game, tr("Game"))
        self.calendar = Calendar(self._store)
        self.day = DayPanel(shell, self.slot)
        self.board = BoardPanel(shell, self.tasks, self.slot)
        self.streak, self.best, self.played = (label(role="title") for _ in range(3))
        self._lay_out()

        self.games.chosen.connect(self._choose_game)
        self.calendar.chosen.connect(self._choose_day)
        self.day.level_chosen.connect(self._choose_level)
        self.board.pasted.connect(self.show_slot)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self.board.take)
        self.setAcceptDrops(True)
        self.date_check = on_new_day(self, self._store, self.entered)
        self.set_heading(tr("Dailies"), note=tr("The same deals for everyone, every day"))

    def entered(self) -> None:
        self.show_slot(self.slot)
        if self._pasted:
            self.board.take(self._pasted)
            self._pasted = ""

    def left(self) -> None:
        self.board.stop()
        self.board.messages.clear()

    def recreate(self) -> "DailyPage":
        return DailyPage(self.shell, routes.Dailies(self.slot.game, self.slot.day, self.slot.mode))

    def show_slot(self, slot: Slot) -> None:
        assert slot.day
        self.slot = slot
        self.games.select(slot.game)
        self.calendar.show_day(slot.game, slot.day)
        self.day.show_slot(slot)
        self.board.show_slot(slot)
        days = dailies.finished_days(self._store, slot.game)
        streak = dailies.streak(days, self._store.today())
        self.streak.setNum(streak)
        self.best.setNum(dailies.best_streak(days))
        self.played.setNum(len(days))
        restyle(self.streak, tone="good" if streak else "")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        self.board.take(event.mimeData().text())

    def _lay_out(self) -> None:
        figures = row(
            _figure(self.streak, tr("Current streak")),
            _figure(self.best, tr("Best streak")),
            _figure(self.played, tr("Days played")),
        )
        left = column(self.games, self.calendar, rule(), figures, spacing=8, margin=(18, 12))
        left.setStretch(1, 1)
        right = column(self.day, self.board, spacing=12)
        right.setStretch(1, 1)
        halves = row(frame(left, "panel"), right, spacing=12)
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        sheet = frame(halves)
        sheet.setMaximumSize(*LARGEST)
        self.setLayout(row(sheet, margin=(16, 8)))

    def _slot_for(self, game: str, day: date, mode: str | None = None) -> Slot:
        """Without a `mode`, the level most worth showing."""
        if mode:
            return Slot.of(game, mode, day)
        slots = [Slot.of(game, mode, day) for mode in GAME_SPECS[game].dailies]
        order = [Status.BEGUN, Status.OPEN, Status.DONE, Status.PRACTISED, *Status]
        return min(slots, key=lambda slot: order.index(dailies.status(self._store, slot)))

    def _choose_game(self, game: str) -> None:
        assert self.slot.day
        if game != self.slot.game:
            self.show_slot(self._slot_for(game, self.slot.day))

    def _choose_day(self, day: date) -> None:
        self.show_slot(self._slot_for(self.slot.game, day))

    def _choose_level(self, mode: str) -> None:
        if mode != self.slot.mode:
            self.show_slot(Slot.of(self.slot.game, mode, self.slot.day))


def _figure(number: QLabel, name: str) -> QVBoxLayout:
    caption = label(name, "small")
    for text in (number, caption):
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return column(number, caption, spacing=0)
