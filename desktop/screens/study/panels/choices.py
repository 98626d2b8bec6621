"""The coach's ranked choices, and what is likely to follow the one in question."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidgetItem

from ai.coach import Contrast, Verdict, scale_of
from core import Game, Move
from desktop.screens.study.findings import Findings
from desktop.screens.study.line import Line
from desktop.screens.study.panels.marks import INKS, paint_mark
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell.settings import Settings
from desktop.table.text.grades import cost_figure, cost_text, grade_text
from desktop.ui import theme
from desktop.ui.i18n import tr
from desktop.ui.picture import RIGHT, paint_rounded, text_width, write
from desktop.ui.rows import RowList
from desktop.ui.widgets import STRETCH, column, label, row, rule

LOWEST_ROW, TALLEST_ROW = 27, 62
ROOMY_HEIGHT = 420
MOVES_FORETOLD = 4
GRADE_AT, BAR_AT, COST_AT = 134, 46, 8  # their right ends, from the right edge
BAR_WIDTH = 78
NARROWEST_GRADES = 74


class ChoiceList(RowList):
    """The cost is its only figure, so that nothing in it can disagree with the order."""

    chosen = Signal(object)  # a move

    def __init__(self, studied: StudiedGame, settings: Settings) -> None:
        super().__init__(tr("Choices"))
        self._kind, self._settings, self.game = studied.kind, settings, studied.end
        self.verdicts: Sequence[Verdict] = ()
        self._notes: list[str] = []
        self.currentRowChanged.connect(self._choose)

    def fill(
        self, game: Game, verdicts: Sequence[Verdict], move: Move | None, played: Move | None
    ) -> None:
        """The first is the recommended move. `move` is selected, and `played` is the game's."""
        self.game, self.verdicts = game, verdicts
        moves = [verdict.played.move for verdict in verdicts]
        notes = {move: tr("Tried"), **dict.fromkeys(moves[:1], tr("Advised")), played: tr("Played")}
        self._notes = [notes.get(each, "") for each in moves]
        self.blockSignals(True)
        self.clear()
        self.blockSignals(False)
        for verdict, note in zip(verdicts, self._notes, strict=True):
            parts = (
                self._move_text(verdict),
                note,
                grade_text(verdict.grade),
                cost_text(self._kind.name, verdict),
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
        grade_font = theme.font(14, 600)
        widths = (text_width(grade_text(each.grade), grade_font) for each in self.verdicts)
        mark = QPointF(right - GRADE_AT - max(NARROWEST_GRADES, *widths) - 14, y)
        place = rect.adjusted(8, 3, mark.x() - right - 16, -3)
        if note:
            font = theme.font(12)
            taken = write(painter, place.right(), y, note, font, theme.MUTED, RIGHT, room=58)
            place.adjust(0, 0, -taken - 6, 0)
        move = verdict.played.move
        if not (
            tools and tools.paint_move(painter, place, move, self.game, self._settings, theme.IVORY)
        ):
            text = self._move_text(verdict)
            font = theme.font(
                17 if text_width(text, theme.font(17, 600)) < place.width() else 13, 600
            )
            write(painter, place.left(), y, text, font, room=place.width(), lines=2)
        paint_mark(painter, mark, verdict.grade)
        grade, cost = grade_text(verdict.grade), cost_figure(self._kind.name, verdict)
        write(painter, mark.x() + 14, y, grade, grade_font, ink)
        track = QRectF(right - BAR_AT - BAR_WIDTH, y - 4, BAR_WIDTH, 8)
        paint_rounded(painter, track, 4, theme.colour(theme.IVORY, 0.1))
        if verdict.cost:
            track.setWidth(max(BAR_WIDTH * self._share_of_bar(verdict), 4))
            paint_rounded(painter, track, 4, ink)
        write(painter, right - COST_AT, y, cost, theme.font(15, 600), ink, RIGHT, room=38)

    def _fit_rows(self) -> None:
        share = self.viewport().height() // max(self.count(), 1)
        self.row_height = min(max(share, LOWEST_ROW), TALLEST_ROW)
        self.doItemsLayout()

    def _move_text(self, verdict: Verdict) -> str:
        view = self.game.view(self.game.to_act or 0)
        return self._kind.parts.narrator.choice_text(view, verdict.played.move)

    def _share_of_bar(self, verdict: Verdict) -> float:
        """A whole bar is the same cost at every position: a blunder begins half way along it."""
        scale = scale_of(self._kind.name)
        return min(scale.cost_of(verdict) / (2 * scale.blunder), 1)

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self.verdicts[row].played.move)


class Choices(QFrame):
    def __init__(self, studied: StudiedGame, settings: Settings) -> None:
        super().__init__()
        self._narrator, self._names = studied.kind.parts.narrator, studied.labels.names
        self._coach_text = studied.kind.parts.coach_text
        self.list = ChoiceList(studied, settings)
        self.note, self.likely_line = label(role="term", wrap=True), label(role="muted", wrap=True)
        self._basis = label("", "small", wrap=True)
        heading = row(STRETCH, label(tr("Cost"), "small"), margin=(COST_AT, 0))
        notes = column(self.note, self.likely_line, self._basis, spacing=6, margin=(8, 4))
        self.setProperty("role", "panel")
        self.setLayout(layout := column(heading, self.list, rule(), notes, spacing=3, margin=10))
        layout.setStretchFactor(self.list, 1)

    def show_note(self, note: str) -> None:
        """In place of the choices."""
        self.list.fill(self.list.game, (), None, None)
        self._write(note, "")

    def show_choices(self, line: Line, findings: Findings, summary: str) -> None:
        """`summary` is of the selected move."""
        self.list.fill(line.position, findings.choices, line.next_move, line.own_move)
        basis = [self._coach_text.basis(findings.decision.turn.view)]
        if sum(not verdict.cost for verdict in findings.choices) > 1:
            basis.append(tr("The moves that cost 0 are too close to tell apart."))
        self._write(summary, "\n".join(basis))

    def show_likely_line(self, contrast: Contrast) -> None:
        said, game = [], contrast.start
        for move in contrast.played.moves[:MOVES_FORETOLD]:
            seat = game.to_act or 0
            words = self._narrator.choice_text(game.view(seat), move)
            said.append(tr("{name}: {move}").format(name=self._names[seat], move=words))
            game = game.play(move)
        text = tr("It might go like this. {moves}").format(moves=" · ".join(said))
        self.likely_line.setText(text if said[1:] else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.likely_line.setVisible(self.height() >= ROOMY_HEIGHT)

    def _write(self, note: str, basis: str) -> None:
        self.note.setText(note)
        self.likely_line.clear()
        self._basis.setText(basis)
        self.list.setAccessibleDescription(basis or note)
