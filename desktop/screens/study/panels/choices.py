"""The coach's ranked choices, and what is likely to follow the one in question."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidgetItem

from ai.coach import Grade, Verdict
from core import Game, Move
from desktop.screens.study.panels.marks import INKS, paint_mark
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell.settings import Settings
from desktop.table.text.grades import grade_text
from desktop.ui import theme
from desktop.ui.formats import chance_text
from desktop.ui.i18n import tr
from desktop.ui.picture import RIGHT, paint_rounded, write
from desktop.ui.rows import RowList
from desktop.ui.widgets import STRETCH, column, label, row, rule

LOWEST_ROW, TALLEST_ROW = 28, 54
MOVES_FORETOLD = 4
GRADE_AT, BAR_END, CHANCE_AT = 198, 106, 62  # from the right edge, where there is no bar
BAR_WIDTH, ROOM_FOR_BAR = 56, 420


def _standing(verdict: Verdict) -> str:
    """The grade's word. An excused move is "Sound", since "Fine" under a slip looks wrong."""
    let_off = verdict.tip and verdict.grade is Grade.FINE
    return tr("Sound", "a grade") if let_off else grade_text(verdict.grade)


class ChoiceList(RowList):
    chosen = Signal(object)  # a move

    def __init__(self, studied: StudiedGame, settings: Settings) -> None:
        super().__init__(tr("Choices"))
        self._kind, self._settings, self._game = studied.kind, settings, studied.end
        self.verdicts: Sequence[Verdict] = ()
        self._notes: list[str] = []
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._choose)

    def fill(
        self, game: Game, verdicts: Sequence[Verdict], move: Move | None, played: Move | None
    ) -> None:
        """`move` is the selected one, and `played` the one that was made in the game."""
        self._game, self.verdicts = game, verdicts
        moves = [verdict.played.move for verdict in verdicts]
        notes = {
            move: tr("Tried"),
            **dict.fromkeys(moves[:1], tr("The hint")),
            played: tr("Played"),
        }
        self._notes = [notes.get(each, "") for each in moves]
        self.blockSignals(True)
        self.clear()
        self.blockSignals(False)
        for verdict, note in zip(verdicts, self._notes, strict=True):
            parts = (
                self._move_text(verdict),
                note,
                _standing(verdict),
                tr("{chance} to win").format(chance=chance_text(verdict.played.win_chance)),
                tr("{points} expected").format(points=self._points_text(verdict)),
            )
            item = QListWidgetItem(", ".join(filter(None, parts)), self)
            item.setToolTip(item.text())
        self.select_move(move)
        self._fit_rows()

    def select_move(self, move: Move | None) -> None:
        rows = (row for row, verdict in enumerate(self.verdicts) if verdict.played.move == move)
        self.select_quietly(next(rows, -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        verdict, note, tools = self.verdicts[row], self._notes[row], self._kind.parts.study
        right, y, ink = rect.right(), rect.center().y(), INKS[verdict.grade]
        bar = QRectF(right - BAR_END, y - 4, -BAR_WIDTH * (rect.width() >= ROOM_FOR_BAR), 8)
        bar = bar.normalized()
        mark = QPointF(right - GRADE_AT - bar.width(), y)
        place = rect.adjusted(8, 3, mark.x() - right - 16, -3)
        if note:
            font = theme.font(12)
            taken = write(painter, place.right(), y, note, font, theme.MUTED, RIGHT, room=58)
            place.adjust(0, 0, -taken - 6, 0)
        move = verdict.played.move
        if not (tools and tools.paint_move(painter, place, move, self._game, self._settings)):
            text = self._move_text(verdict)
            write(painter, place.left(), y, text, theme.font(13, 600), room=place.width(), lines=2)
        paint_mark(painter, mark, verdict.grade)
        grade, chance = _standing(verdict), verdict.played.win_chance
        write(painter, mark.x() + 14, y, grade, theme.font(14, 600), ink, room=74)
        paint_rounded(painter, bar, 4, theme.NIGHT)
        paint_rounded(painter, bar.adjusted(0, 0, (chance - 1) * bar.width(), 0), 4, ink)
        font = theme.font(15, 600)
        write(painter, right - CHANCE_AT, y, chance_text(chance), font, align=RIGHT, room=42)
        write(painter, right - 8, y, self._points_text(verdict), font, align=RIGHT, room=48)

    def _fit_rows(self) -> None:
        share = self.viewport().height() // max(self.count(), 1)
        self.row_height = min(max(share, LOWEST_ROW), TALLEST_ROW)
        self.doItemsLayout()

    def _move_text(self, verdict: Verdict) -> str:
        view = self._game.view(self._game.to_act or 0)
        return self._kind.parts.narrator.choice_text(view, verdict.played.move)

    def _points_text(self, verdict: Verdict) -> str:
        return self._kind.points_text(verdict.played.points, self._kind.decimals)

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self.verdicts[row].played.move)


class Choices(QFrame):
    def __init__(self, studied: StudiedGame, settings: Settings) -> None:
        super().__init__()
        self._narrator, self._names = studied.kind.parts.narrator, studied.labels.names
        self.list = ChoiceList(studied, settings)
        self.title, self.likely_line = label(tr("Choices"), "heading"), label("", wrap=True)
        self.likely_line.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.likely_line.setMinimumHeight(36)
        self._basis = label(
            studied.kind.parts.coach_text.basis(studied.entered), "small", wrap=True
        )
        captions = label(tr("Chance to win"), "small"), label(tr("Points"), "small")
        heading = row(self.title, STRETCH, *captions, spacing=16, margin=(8, 0))
        foot = column(self.likely_line, self._basis, spacing=0, margin=(8, 0))
        self.setProperty("role", "panel")
        self.setLayout(column(heading, self.list, rule(), foot, spacing=3, margin=(10, 8)))

    def set_roomy(self, roomy: bool) -> None:
        self.title.setVisible(roomy)
        self.likely_line.setVisible(roomy)

    def show_likely_line(self, positions: Sequence[Game]) -> None:
        said = [
            tr("{name}: {move}").format(
                name=self._names[before.to_act or 0],
                move=self._narrator.choice_text(before.view(before.to_act or 0), after.moves[-1]),
            )
            for before, after in pairwise(positions[1 : MOVES_FORETOLD + 1])
        ]
        text = tr("Likely to follow: {moves}").format(moves=" · ".join(said))
        self.likely_line.setText(text if said else "")
