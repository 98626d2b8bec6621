"""A line's moves as a list, under a heading for each round."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidgetItem

from ai.coach import Grade
from core import Game
from desktop.parts.narrator import Narrator
from desktop.parts.seat_labels import SeatLabels
from desktop.screens.study.line import Line
from desktop.screens.study.panels.marks import paint_mark
from desktop.table.stage.pictures import caps
from desktop.table.text.grades import grade_text
from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr
from desktop.ui.picture import RIGHT, wrap, write
from desktop.ui.rows import RowList

TEXT = 13  # pixels
PARTS = Qt.ItemDataRole.UserRole  # a move's index, seat and words; a heading has none


class MoveList(RowList):
    chosen = Signal(int)  # the index of the position before the move

    row_height = 30

    def __init__(self, narrator: Narrator, labels: SeatLabels) -> None:
        super().__init__(tr("Moves"))
        self._narrator, self._labels = narrator, labels
        self._positions: list[Game] = []
        self._rows: list[int] = []  # of each move
        self._grades: dict[int, Grade] = {}
        self._own_moves = 0  # how many of the first are the game's
        self.currentItemChanged.connect(self._choose)

    def show_line(
        self, line: Line, own_moves: int, grades: Mapping[int, Grade], *, made: bool = False
    ) -> None:
        """Selects the move in question, or with `made` the latest, without choosing it."""
        self._own_moves = own_moves
        if line.positions is not self._positions:
            self._fill(line.positions)
        self.show_grades(grades)
        index = line.index - (made or line.lifted)
        self.select_quietly(self._rows[index] if 0 <= index < len(self._rows) else -1)
        if index >= len(self._rows):
            self.scrollToBottom()
        elif not self.underMouse():
            self.scrollTo(self.currentIndex(), self.ScrollHint.PositionAtCenter)

    def show_grades(self, grades: Mapping[int, Grade]) -> None:
        for index, grade in grades.items():
            if index < self._own_moves and grade.counts and index not in self._grades:
                self._grades[index] = grade
                item = self.item(self._rows[index])
                item.setText(f"{item.text()}, {grade_text(grade)}")

    def height_of(self, row: int) -> int:
        parts = self.item(row).data(PARTS)
        return (
            self.row_height + (len(self._lines(parts[2])) - 1) * TEXT if parts else self.row_height
        )

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        x, y, item = rect.left(), rect.center().y(), self.item(row)
        if not (parts := item.data(PARTS)):
            caps(painter, x + 6, y + 3, item.text(), rect.width() - 8)
            return
        index, seat, move = parts
        write(painter, x + 22, y, str(index + 1), theme.font(11), theme.MUTED, RIGHT)
        art.paint_avatar(painter, box(x + 38, y, 22), self._labels.avatars[seat])
        ink = theme.IVORY if index < self._own_moves else theme.BRASS
        write(
            painter,
            x + 54,
            y,
            move,
            theme.font(TEXT, 600),
            ink,
            room=self._room,
            lines=len(self._lines(move)),
        )
        if index in self._grades:
            paint_mark(painter, QPointF(rect.right() - 12, y), self._grades[index], 15)

    @property
    def _room(self) -> int:
        """For a move's words, between the portrait and the grade."""
        return self.viewport().width() - 78

    def _lines(self, move: str) -> list[str]:
        return wrap(move, theme.font(TEXT, 600), self._room)

    def _fill(self, positions: list[Game]) -> None:
        self._positions, self._rows, self._grades = positions, [], {}
        self.blockSignals(True)
        self.clear()
        self.blockSignals(False)
        heading = ""
        for index, (before, after) in enumerate(pairwise(positions)):
            own = index < self._own_moves
            if heading != (heading := self._narrator.stage_text(before) if own else tr("What if")):
                QListWidgetItem(heading, self).setFlags(Qt.ItemFlag.NoItemFlags)
            seat, move = before.to_act or 0, self._narrator.move_text(before, after)
            said = tr("{name}: {move}").format(name=self._labels.names[seat], move=move)
            item = QListWidgetItem(said, self)
            item.setData(PARTS, [index, seat, move])
            self._rows.append(self.count() - 1)

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item and (parts := item.data(PARTS)):
            self.chosen.emit(parts[0])
