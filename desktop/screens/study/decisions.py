"""The list of the player's graded decisions."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidgetItem

from ai.coach import Decision
from desktop.screens.study.games import choice_text
from desktop.screens.study.marks import INKS, paint_mark
from desktop.screens.study.rows import RowList
from desktop.table import grades as words
from desktop.ui import theme
from desktop.ui.i18n import tr
from desktop.ui.picture import RIGHT, write

ROOM_FOR_GRADES = 290  # pixels; a narrower list shows the marks alone


class DecisionList(RowList):
    chosen = Signal(int)  # the decision's turn

    def __init__(self) -> None:
        super().__init__(tr("Your decisions"))
        self.decisions: list[Decision] = []
        self.currentRowChanged.connect(self._choose)

    def add(self, decision: Decision) -> None:
        self.decisions.append(decision)
        turn, verdict, _ = decision
        texts = choice_text(turn.view, turn.move), words.grade_text(verdict.grade)
        QListWidgetItem(", ".join((*texts, _cost_text(decision))), self)

    def mark(self, turn: int) -> None:
        """Selects the decision at `turn`, if there is one, without choosing it."""
        rows = (row for row, made in enumerate(self.decisions) if made.turn.number == turn)
        self.select_quietly(next(rows, -1))

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        turn, verdict, _ = decision = self.decisions[row]
        left, right, y = rect.left(), rect.right() - 8, rect.center().y()
        ink, wide = INKS[verdict.grade], rect.width() >= ROOM_FOR_GRADES
        mark = right - (118 if wide else 50)
        write(painter, left + 26, y, str(turn.number + 1), theme.font(12), theme.MUTED, RIGHT)
        move = choice_text(turn.view, turn.move)
        write(painter, left + 36, y, move, theme.font(14), room=mark - left - 50)
        paint_mark(painter, QPointF(mark, y), verdict.grade)
        if wide:
            grade = words.grade_text(verdict.grade)
            write(painter, mark + 15, y, grade, theme.font(14, 600), ink, room=64)
        write(painter, right, y, _cost_text(decision), theme.font(14, 600), ink, RIGHT, room=38)

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self.decisions[row].turn.number)


def _cost_text(decision: Decision) -> str:
    text = words.points_text(decision.turn.view, -decision.verdict.cost)
    return text if text.startswith("−") else "0"
