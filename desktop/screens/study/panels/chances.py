"""The graph of the reviewed seat's chance to win, with a mark at each of its decisions."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from ai.coach import Decision, Verdict
from desktop.screens.study.panels.marks import INKS, SIDE, paint_mark
from desktop.ui import theme
from desktop.ui.art.canvas import SMOOTH
from desktop.ui.formats import chance_text, percent
from desktop.ui.picture import RIGHT, write

LEFT_GAP, GAP, CAPTION = 37, 9, 12


def chance_before(verdict: Verdict) -> float:
    """Only a mistake is drawn as a step, and never upwards: one that cost only points is level."""
    own = verdict.played.win_chance
    return max(verdict.best.win_chance, own) if verdict.grade.is_mistake else own


class Chances(QWidget):
    """A mark stands at the chance that the seat had, and a mistake's line falls away from it."""

    picked = Signal(int)  # a turn

    def __init__(self, turns: int, title: str) -> None:
        super().__init__()
        self._turns = max(turns, 1)
        self._decisions: list[Decision] = []
        self._result: float | None = None
        self._current = 0
        self._ceiling = 1.0  # the chance at the top
        self.setAccessibleName(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def line(self) -> list[tuple[int, float]]:
        """The graph's points: a turn, and the chance to win there."""
        line = []
        for turn, verdict, *_ in self._decisions:
            before, after = chance_before(verdict), verdict.played.win_chance
            line += [(turn.number, before), (turn.number + 1, after)]
        return line if self._result is None else [*line, (self._turns, self._result)]

    def add(self, decision: Decision) -> None:
        self._decisions.append(decision)
        chances = (chance_text(made.verdict.played.win_chance) for made in self._decisions)
        self.setAccessibleDescription(", ".join(chances))
        self.update()

    def end_on(self, won: bool) -> None:
        """A game that never looked good, as most at a table of four, is drawn larger."""
        self._result = float(won)
        self._ceiling = min(max(0.5, *(chance for _, chance in self.line)) + 0.1, 1)
        self.update()

    def mark(self, turn: int) -> None:
        self._current = turn
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        turns = [decision.turn.number for decision in self._decisions]
        if turns:
            x = event.position().x()
            self.picked.emit(min(turns, key=lambda turn: abs(self._point(turn, 0).x() - x)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            self._paint_grid(painter)
            if self._decisions:
                self._paint_line(painter)
                self._paint_marks(painter)

    @property
    def _area(self) -> QRectF:
        return self.rect().toRectF().adjusted(LEFT_GAP, CAPTION + SIDE / 2, -GAP, -GAP)

    def _point(self, turn: float, chance: float) -> QPointF:
        area = self._area
        across, up = turn / self._turns, chance / self._ceiling
        return area.bottomLeft() + QPointF(area.width() * across, -area.height() * up)

    def _paint_grid(self, painter: QPainter) -> None:
        """The only figure is the dashed line's, so that the cost stands alone."""
        painter.setPen(QPen(QColor(theme.LINE), 1))
        painter.drawLine(self._point(0, 0), self._point(self._turns, 0))
        painter.setPen(QPen(QColor(theme.LINE), 1, Qt.PenStyle.DashLine))
        painter.drawLine(half := self._point(0, 0.5), self._point(self._turns, 0.5))
        font = theme.font(11)
        write(painter, half.x() - GAP, half.y(), percent(0.5), font, theme.MUTED, RIGHT)
        write(painter, half.x(), CAPTION / 2, self.accessibleName(), font, theme.MUTED)
        now = min(self._current, self._turns)
        painter.setPen(QPen(theme.colour(theme.BRASS, 0.7), 1.5))
        painter.drawLine(self._point(now, 0), self._point(now, self._ceiling))

    def _paint_line(self, painter: QPainter) -> None:
        line = [(0, self.line[0][1]), *self.line]
        points = [self._point(*point) for point in line]
        wash = QLinearGradient(self._area.topLeft(), self._area.bottomLeft())
        wash.setStops([(0, theme.colour(theme.JADE, 0.32)), (1, theme.colour(theme.JADE, 0.04))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([self._point(0, 0), *points, self._point(line[-1][0], 0)]))
        painter.setPen(QPen(QColor(theme.IVORY), 2))
        painter.drawPolyline(QPolygonF(points))

    def _paint_marks(self, painter: QPainter) -> None:
        """Mistakes go on top. The others shrink where they would crowd each other."""
        side = min(SIDE - 2, max(7, 0.4 * self._area.width() / len(self._decisions)))
        for turn, verdict, *_ in sorted(self._decisions, key=lambda made: made.verdict.cost):
            place = self._point(turn.number, chance_before(verdict))
            if not verdict.grade.is_mistake:
                paint_mark(painter, place, verdict.grade, side)
                continue
            painter.setPen(QPen(QColor(INKS[verdict.grade]), 3))
            painter.drawLine(place, self._point(turn.number + 1, verdict.played.win_chance))
            paint_mark(painter, place, verdict.grade, SIDE - 2)
