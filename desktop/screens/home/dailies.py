"""Today's Dailies, along the foot of the home screen."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame

from desktop.games import GAMES
from desktop.records import GAME_SPECS, Slot, dailies
from desktop.records.dailies import ONE_DAY, Status
from desktop.shell import routes
from desktop.shell.days import on_new_day, paint_mark
from desktop.shell.protocol import Shell
from desktop.table import seating
from desktop.ui import theme
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.picture import paint_rounded
from desktop.ui.widgets import STRETCH, Button, column, frame, label, restyle, row, rule

DAYS_SHOWN = 7
GAP = 8


class DailyStrip(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._week: list[bool] = []
        self.setProperty("role", "panel")
        self.setAccessibleName(tr("Today’s Dailies"))
        open_calendar = partial(shell.go, routes.Dailies())
        self.calendar = Button(tr("Today’s Dailies"), open_calendar, "title", icon="calendar")
        self.calendar.setToolTip(tr("Calendar and boards"))
        self.calendar.setAccessibleDescription(self.calendar.toolTip())
        self.streak = label(role="term")
        self.games = {game: _Today(shell, game) for game in GAME_SPECS if GAME_SPECS[game].dailies}

        streak = row(self.streak, Drawing("week", self._paint_week), spacing=10, margin=(6, 0))
        title = column(STRETCH, row(self.calendar, STRETCH), streak, STRETCH, spacing=2)
        line = row(frame(title), spacing=12, margin=(16, 4))
        for today in self.games.values():
            line.addLayout(column(rule(upright=True), margin=(0, 12)))
            line.addWidget(today, 1)
        self.setLayout(line)
        self.date_check = on_new_day(self, shell.store, self.refresh)

    def refresh(self) -> None:
        store = self._shell.store
        days, today = dailies.finished_days(store), store.today()
        streak = dailies.streak(days, today)
        self._week = [today - back * ONE_DAY in days for back in reversed(range(DAYS_SHOWN))]
        self.streak.setText(_streak_text(streak))
        restyle(self.streak, role="term" if streak else "muted", tone="good" if streak else "")
        for game in self.games.values():
            game.refresh()
        self.update()

    def _paint_week(self, p: QPainter, rect: QRectF) -> None:
        step = rect.width() / DAYS_SHOWN
        for index, done in enumerate(self._week):
            dot = box(rect.left() + (index + 0.5) * step, rect.center().y(), 0.7 * step)
            if done or index == DAYS_SHOWN - 1:
                paint_mark(p, dot, Status.DONE if done else Status.OPEN)
            else:
                paint_rounded(p, dot, step, theme.LINE)


class _Today(QFrame):
    """One game's next Daily. A click beside the button opens the game's calendar."""

    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__()
        self._shell, self._game = shell, game
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._offered: Slot | None = None  # what the button says that it starts
        self.note = label(role="muted", wrap=True)
        self.button = Button(tr("Play", "start a game"), self._act, size="small")
        self._title = label(GAMES[game].title(), "strong", wrap=True)
        self._emblem = Drawing("emblem", GAMES[game].paint_emblem)
        words = column(STRETCH, self._title, self.note, STRETCH, spacing=2)
        line = row(self._emblem, words, self.button, spacing=GAP)
        line.setStretch(1, 1)
        self.setLayout(line)

    def refresh(self) -> None:
        slot = self._offered = self._next()
        if not slot:
            action, note = f"✓ {tr('Done')}", self._result()
        elif dailies.status(self._shell.store, slot) is Status.BEGUN:
            action, note = tr("Continue"), self._progress(slot)
        else:
            action, note = tr("Play", "start a game"), self._progress(slot)
        name = GAMES[slot.game].daily_name(slot.mode) if slot else GAMES[self._game].title()
        self.note.setText(note)
        self.button.setText(action)
        self.button.setAccessibleName(tr("{game}: {action}").format(game=name, action=action))
        self.button.setAccessibleDescription(note)
        self.button.setToolTip("" if slot else tr("See the board"))
        restyle(self.button, kind="quiet" if slot else "done")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where room is short, the games' names matter more than their emblems."""
        metrics = self._title.fontMetrics()
        name = max(metrics.horizontalAdvance(kind.title()) for kind in GAMES.values())
        rest = self._emblem.maximumWidth() + self.button.sizeHint().width() + 2 * GAP
        self._emblem.setVisible(name + rest <= self.width())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._shell.go(routes.Dailies(self._game))

    def _act(self) -> None:
        if slot := self._offered:
            self._shell.go(routes.AtTable(self._shell.store.new_table(slot)))
        else:
            self._shell.go(routes.Dailies(self._game))

    def _next(self) -> Slot | None:
        """An unfinished attempt, yesterday's too; or else the level selected above, or any."""
        store = self._shell.store
        today = store.today()
        selected = seating.selected_slot(self._shell, GAMES[self._game]).mode
        slots = [*self._slots(today), *self._slots(today - ONE_DAY)]
        slots.sort(key=lambda slot: (slot.day != today, slot.mode != selected))
        standing = {slot: dailies.status(store, slot) for slot in slots}
        wanted = (Status.BEGUN, Status.OPEN)
        return next((slot for want in wanted for slot in slots if standing[slot] is want), None)

    def _slots(self, day: date) -> list[Slot]:
        return [Slot.of(self._game, mode, day) for mode in GAME_SPECS[self._game].dailies]

    def _scores(self) -> list[int]:
        store = self._shell.store
        attempts = map(store.attempt, self._slots(store.today()))
        return [found["score"] for found in attempts if found and found["score"] is not None]

    def _progress(self, slot: Slot) -> str:
        store = self._shell.store
        if slot.day != store.today():
            return tr("Yesterday’s is unfinished")
        if len(modes := GAME_SPECS[self._game].dailies) > 1:
            return tr("{level}, {number} of {total}").format(
                level=GAMES[self._game].mode_name(slot.mode),
                number=len(self._scores()) + 1,
                total=len(modes),
            )
        if table := store.table(slot):
            hands = GAME_SPECS[self._game].daily_hands
            return tr("Hand {number} of {total}").format(number=table.hand, total=hands)
        return GAMES[self._game].daily_length()

    def _result(self) -> str:
        scores = " · ".join(GAMES[self._game].points_text(score) for score in self._scores())
        return tr("Scored {points}").format(points=scores)


def _streak_text(days: int) -> str:
    return tr("%n-day streak", "", days) if days else tr("No streak yet")
