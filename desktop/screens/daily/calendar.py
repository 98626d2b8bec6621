"""A month of one game's Dailies."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFrame,
    QGridLayout,
    QSizePolicy,
    QWidget,
)

from desktop.games import GAMES
from desktop.records import GAME_SPECS, Slot, Store, dailies
from desktop.records.dailies import Status
from desktop.shell.days import paint_mark, status_name
from desktop.ui import theme
from desktop.ui.art.canvas import box
from desktop.ui.formats import date_text
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.picture import CENTRE, paint_rounded, write
from desktop.ui.widgets import STRETCH, Button, column, label, row

WEEK, WEEKS = 7, 6
EARLIEST = date(2000, 1, 1)
LOCKED_TEXT = "#7D6E5B"
DAY_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -WEEK, Qt.Key.Key_Down: WEEK}
MONTH_KEYS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class DayCell(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.day = EARLIEST
        self.marks: list[Status] = []  # one for each level
        self.is_today = self.in_month = False
        self.setCheckable(True)
        self.setMinimumSize(40, 38)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have turned the month under the pointer."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the calendar moves by date, not by button

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        side = min(rect.width(), rect.height())
        dot = min(11, 0.2 * side)
        face = theme.font(min(20, 0.42 * side), 700 if self.is_today else 600, serif=True)
        x, y = rect.center().x(), rect.center().y()
        with QPainter(self) as p:
            p.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_rounded(p, rect, 9, self._fill(), self._edge(), 2 if self.isChecked() else 1)
            write(p, x, y - 0.8 * dot, str(self.day.day), face, self._ink(), CENTRE)
            for index, status in enumerate(self.marks):
                across = (index - (len(self.marks) - 1) / 2) * 1.4 * dot
                if status is Status.MISSED and set(self.marks) != {Status.MISSED}:
                    status = Status.OPEN  # holds the level's place in the row
                paint_mark(p, box(x + across, y + 1.25 * dot, dot), status)

    def _ink(self) -> str:
        if not self.isEnabled():
            return LOCKED_TEXT
        return theme.BRASS if self.is_today else theme.IVORY if self.in_month else theme.MUTED

    def _fill(self) -> str | None:
        if not self.isEnabled() or not (self.in_month or self.underMouse()):
            return None
        if Status.DONE in self.marks:
            return theme.FELT_LIGHT if self.underMouse() else theme.FELT
        return theme.LINE if self.underMouse() else theme.RAISED

    def _edge(self) -> str | None:
        if self.isChecked():
            return "white" if self.hasFocus() else theme.BRASS
        return theme.RAISED if self.in_month and not self.isEnabled() else None


class Calendar(QFrame):
    """One tab stop: arrows move by day and week, Page Up and Down by month, Home to today."""

    chosen = Signal(object)  # a date

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._day = self._latest = store.today()
        self.setAccessibleName(tr("Calendar"))
        self.month = label(role="heading")
        self.today = Button(tr("Today"), lambda: self._choose(store.today()), "link")
        self.earlier = Button("", partial(self._turn, -1), icon="back", name=tr("Previous month"))
        self.later = Button("", partial(self._turn, 1), icon="next", name=tr("Next month"))
        for button in (self.earlier, self.later):
            button.setProperty("kind", "flat")
        self.cells = [DayCell() for _ in range(WEEK * WEEKS)]

        grid = QGridLayout()
        grid.setSpacing(3)
        self._first_weekday = QLocale.system().firstDayOfWeek().value
        for index in range(WEEK):
            weekday = (self._first_weekday + index - 1) % WEEK + 1
            name = label(
                QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat), "small"
            )
            grid.addWidget(name, 0, index, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(index, 1)
        for index, cell in enumerate(self.cells):
            cell.clicked.connect(partial(self._click, cell))
            grid.addWidget(cell, 1 + index // WEEK, index % WEEK)
            grid.setRowStretch(1 + index // WEEK, 1)
        legend = row(STRETCH, spacing=6)
        for status in (Status.DONE, Status.BEGUN, Status.PRACTISED):
            legend.addWidget(Drawing("mark", partial(_paint_key, status)))
            legend.addWidget(label(status_name(status), "small"))
            legend.addStretch(1)
        heading = row(self.month, STRETCH, self.today, self.earlier, self.later, spacing=4)
        self.setLayout(column(heading, grid, legend, spacing=8))

    def show_day(self, game: str, day: date) -> None:
        focused = QApplication.focusWidget()
        today = self._store.today()
        self._day, self._latest = day, dailies.latest_day(self._store, game)
        first = day.replace(day=1)
        start = first - timedelta((first.isoweekday() - self._first_weekday) % WEEK)
        self.month.setText(date_text(day, "month"))
        self.today.setVisible(day != today)
        self.later.setEnabled(first < self._latest.replace(day=1))
        for index, cell in enumerate(self.cells):
            cell.day = start + timedelta(index)
            cell.is_today = cell.day == today
            self._describe(cell, game)
        if focused and self.isAncestorOf(focused) and not self._stays(focused):
            self.cells[(day - start).days].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in DAY_KEYS:
            self._choose(self._day + timedelta(DAY_KEYS[key]))
        elif key in MONTH_KEYS:
            self._turn(MONTH_KEYS[key])
        elif key == Qt.Key.Key_Home:
            self._choose(self._store.today())
        else:
            event.ignore()

    def _stays(self, focused: QWidget) -> bool:
        """Whether the focus can stay where it is, rather than follow the chosen day."""
        return not isinstance(focused, DayCell) and focused.isVisible() and focused.isEnabled()

    def _describe(self, cell: DayCell, game: str) -> None:
        modes = GAME_SPECS[game].dailies
        cell.marks = [dailies.status(self._store, Slot.of(game, mode, cell.day)) for mode in modes]
        states = [
            tr("{level}: {status}").format(
                level=GAMES[game].mode_name(mode), status=status_name(mark)
            )
            for mode, mark in zip(modes, cell.marks, strict=True)
        ]
        selected = cell.day == self._day
        cell.setAccessibleName(". ".join([date_text(cell.day, "with weekday"), *states]))
        cell.setToolTip("\n".join(states))
        cell.setChecked(selected)
        cell.setFocusPolicy(Qt.FocusPolicy.TabFocus if selected else Qt.FocusPolicy.NoFocus)
        cell.setEnabled(cell.day <= self._latest)
        cell.in_month = cell.day.month == self._day.month
        cell.update()

    def _click(self, cell: DayCell) -> None:
        cell.setFocus()
        self._choose(cell.day)

    def _turn(self, months: int) -> None:
        turned = QDate(self._day.year, self._day.month, self._day.day).addMonths(months)
        self._choose(date(turned.year(), turned.month(), turned.day()))

    def _choose(self, day: date) -> None:
        self.chosen.emit(max(EARLIEST, min(day, self._latest)))


def _paint_key(status: Status, p: QPainter, rect: QRectF) -> None:
    paint_mark(p, box(rect.center().x(), rect.center().y(), rect.width()), status)
