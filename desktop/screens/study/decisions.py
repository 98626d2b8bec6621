"""The list of the player's graded decisions."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidgetItem

from ai.coach import Decision
from desktop.parts.kind import GameKind
from desktop.screens.study.marks import INKS, paint_mark
from desktop.screens.study.rows import RowList
from desktop.table.grades import grade_text
from desktop.ui import theme
from desktop.ui.i18n import tr
from desktop.ui.picture import RIGHT, write

ROOM_FOR_GRADES = 290  # pixels; a narrower list shows the marks alone


class DecisionList(RowList):
    chosen = Signal(int)  # the decision's turn

    def __init__(self, kind: GameKind) -> None:
        super().__init__(tr("Your decisions"))
        self._kind, self._narrator = kind, kind.parts.narrator
        self.decisions: list[Decision] = []
        self.currentRowChanged.connect(self._choose)

    def add(self, decision: Decision) -> None:
        self.decisions.append(decision)
        turn, verdict, *_ = decision
        texts = self._narrator.choice_text(turn.view, turn.move), grade_text(verdict.grade)
        QListWidgetItem(", ".join((*texts, self._cost_text(decision))), self)

    def mark(self, turn: int) -> None:
        """Selects the decision at `turn`, if there is one, without choosing it."""
        rows = (row for row, made in enumerate(self.decisions) if made.turn.number == turn)
        self.select_quietly(next(rows, -1))

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        turn, verdict, *_ = decision = self.decisions[row]
        left, right, y = rect.left(), rect.right() - 8, rect.center().y()
        ink, wide = INKS[verdict.grade], rect.width() >= ROOM_FOR_GRADES
        mark = right - (118 if wide else 50)
        write(painter, left + 26, y, str(turn.number + 1), theme.font(12), theme.MUTED, RIGHT)
        move = self._narrator.choice_text(turn.view, turn.move)
        write(painter, left + 36, y, move, theme.font(14), room=mark - left - 50)
        paint_mark(painter, QPointF(mark, y), verdict.grade)
        if wide:
            grade = grade_text(verdict.grade)
            write(painter, mark + 15, y, grade, theme.font(14, 600), ink, room=64)
        write(
            painter, right, y, self._cost_text(decision), theme.font(14, 600), ink, RIGHT, room=38
        )

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self.decisions[row].turn.number)

    def _cost_text(self, decision: Decision) -> str:
        text = self._kind.points_text(-decision.verdict.cost, self._kind.decimals)
        return text if text.startswith("−") else "0"
