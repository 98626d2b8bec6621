"""The study screen's tabs: all that the coach has to say of one position, and the moves."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from ai import TooHard, coach
from ai.cancel import Cancel
from ai.coach import Decision, PlayedTurn, Verdict
from core import IllegalMove, Move
from desktop.parts.board import Board
from desktop.screens.study.findings import Findings, examine
from desktop.screens.study.line import Line
from desktop.screens.study.panels.choices import Choices
from desktop.screens.study.panels.commentary import Commentary
from desktop.screens.study.panels.holdings import Holdings
from desktop.screens.study.panels.spread import is_roomy
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell.tasks import Tasks
from desktop.table.text.refusals import refusal_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import Segmented, announce, column, frame, label


class Analysis(QWidget):
    """Its controls for making a move show only when one is asked for, or has been begun."""

    tried = Signal(object)  # a legal move, to be explained
    solved = Signal(object)  # a move that answers the question well
    played_out = Signal(object)  # the coach's lines, once they are both asked for and found
    finished = Signal()  # with this position

    def __init__(
        self, studied: StudiedGame, board: Board[Any], moves: QWidget, own: Mapping[int, Decision]
    ) -> None:
        """`own` is the review's decisions, which grow."""
        super().__init__()
        tools = studied.kind.parts.study
        assert tools
        self._players, self._tasks = studied.record.players, Tasks(self)
        self._line, self._own = studied.line(), own
        self._seat: int | None = None
        self._told: Decision | None = None
        self._ahead: dict[PlayedTurn, list[Findings]] = {}
        self._asking = self._solved = False
        self.wants_lines = False  # whether they were asked for before they were found
        self.findings: Findings | None = None
        self.examined = False  # whether the coach has nothing more to find at this position

        self.card = Commentary(studied, board.labels, board.settings)
        self.choices = Choices(studied, board.settings)
        self.holdings = Holdings(tools, board.labels)
        self.move_input, self.refusal = tools.move_input(board), label(tone="bad", wrap=True)
        self._pad = frame(column(self.refusal, self.move_input, spacing=6, margin=5), "panel")
        self._pages = {
            "why": self.card,
            "choices": self.choices,
            "holdings": self.holdings,
            "moves": moves,
        }
        names = tr("Why"), tr("Choices"), tools.holdings_title(), tr("Moves")
        self.tabs = Segmented(dict(zip(self._pages, names, strict=True)), "why", tr("Study"))
        self._stack = QStackedLayout()
        self.setLayout(layout := column(self.tabs, self._stack, self._pad, spacing=8))
        layout.setStretchFactor(self._stack, 1)
        for page in self._pages.values():
            self._stack.addWidget(page)
        self._pad.setParent(None)  # and back, so that Tab reaches it after the pages
        layout.addWidget(self._pad)

        self.tabs.chosen.connect(self._show_tab)
        self.choices.list.chosen.connect(self.tried)
        self.move_input.made.connect(self._take)
        self.move_input.refused.connect(self._refuse)
        self.move_input.begun.connect(self._pad.show)

    def explain(
        self,
        line: Line,
        seat: int | None,
        known: Decision | None,
        *,
        wait: bool = False,
        solved: bool = False,
    ) -> None:
        """`seat` is the mover, if it may be judged. With `wait`, the coach is not asked."""
        self._begin(line, seat, asking=False)
        self._solved = solved
        if seat is None:
            self.card.tell_position(line, self._own)
            self._show_notes(self._unjudged_text(line))
        else:
            self._tell(known) if known else self.card.tell_waiting(line)
            self._show_notes(tr("The coach is thinking…"))
        announce(self, self.card.spoken)
        if seat is not None and not wait:
            self.examined = False
            self.card.await_evidence()
            view = line.position.view(seat)
            work = partial(examine, line.index, view, line.next_move, line.own_move, self._players)
            ready = self._ahead.get(known.turn) if known else None
            self._tasks.stream((lambda _: ready) if ready else work, self._found, self._all_found)

    def look_ahead(self, turn: PlayedTurn) -> None:
        """Examines a turn of the game while the player reads, so that it then opens whole."""
        if turn not in self._ahead:
            work = partial(examine, *turn, turn.move, self._players)
            self._tasks.run(lambda cancel: [*work(cancel)], partial(self._ahead.__setitem__, turn))

    def ask(self, line: Line, seat: int, known: Decision | None) -> None:
        """No tab is given anything of the answer, so nothing can show it."""
        self._begin(line, seat, asking=True)
        self.card.ask(line, known)
        self._show_notes(tr("Hidden until you have answered."))
        announce(self, self.card.spoken)

    def play_out(self) -> None:
        self.wants_lines = not self.examined
        if not (self.examined and self.findings):
            return
        if self.findings.contrast:
            self.played_out.emit(self.findings.contrast)
        elif self.card.offers_lines:
            self.card.tell_no_lines()
            announce(self, self.card.spoken)

    def begin_move(self) -> None:
        if self._seat is not None:
            self._pad.show()
            self.move_input.setFocus()

    def _begin(self, line: Line, seat: int | None, *, asking: bool) -> None:
        self._tasks.cancel()
        self._line, self._seat, self._asking = line, seat, asking
        self.findings, self._told, self.examined = None, None, True
        if self._pad.isAncestorOf(self.focusWidget()):
            self.card.setFocus()  # so that the arrows step again
        self.move_input.show_view(None if seat is None else line.position.view(seat))
        self.refusal.hide()
        self.wants_lines = False
        self._show_tab(self.tabs.value)

    def _show_tab(self, tab: str) -> None:
        self._stack.setCurrentWidget(self._pages[tab])
        tries_more = not self._line.follows_game and is_roomy(self)
        moves_on = self._asking or self._line.next_move is None or tries_more
        wanted = tab == "choices" or (tab == "why" and moves_on)
        self._pad.setVisible(wanted and self._seat is not None)

    def _unjudged_text(self, line: Line) -> str:
        if line.mover in line.position.known_seats:
            return tr("Turn everything face up to see the coach’s choices for this seat.")
        return self.card.text.text()

    def _show_notes(self, note: str) -> None:
        self.choices.show_note(note)
        self.holdings.show_note(note)

    def _tell(self, decision: Decision) -> None:
        self._told = decision
        self.card.tell_decision(decision, self._line, solved=self._solved)

    def _found(self, findings: Findings) -> None:
        before, self.findings = self.findings, findings
        if before is None:
            if findings.decision != self._told:
                self._tell(findings.decision)
                announce(self, self.card.spoken)
            cost = [self.card.note.text()] if findings.decision.verdict.cost else []
            summary = "\n".join([self.card.title.text(), *cost])
            self.choices.show_choices(self._line, findings, summary)
            self.card.await_evidence()
        elif findings.evidence is not before.evidence:
            self.card.show_evidence(findings.evidence)
        elif findings.holdings is not before.holdings:
            self.holdings.show_holdings(findings.holdings or {})
        elif findings.contrast:
            self.choices.show_likely_line(findings.contrast)

    def _all_found(self) -> None:
        self.examined = True
        if not (self.findings and (self.findings.contrast or self.findings.holdings)):
            self.card.drop_playing_out()
        elif self.wants_lines:
            self.play_out()
        if self.findings and self.findings.evidence is None:
            self.card.show_evidence(None)
        if self.findings is None:
            self.card.tell_no_advice(self._line)
            self._show_notes(self.card.text.text())
            announce(self, self.card.spoken)
        self.finished.emit()

    def _take(self, move: Move) -> None:
        view = self._line.position.view(self._seat or 0)
        try:
            view.check(move)
        except IllegalMove as refusal:
            self._refuse(refusal_text(refusal.reason))
            return
        self.refusal.hide()
        self.tabs.select("why")
        if not self._asking:
            self.tried.emit(move)
            return
        players = self._players

        def judge(cancel: Cancel) -> Verdict | None:
            try:
                return coach.judge(view, move, cancel, players)
            except TooHard:
                return None

        self._tasks.cancel()
        self.examined = False
        self._tasks.run(judge, partial(self._mark, move))

    def _mark(self, move: Move, verdict: Verdict | None) -> None:
        self.examined = True
        if verdict and verdict.grade.is_mistake:
            self.move_input.show_view(self._line.position.view(self._seat or 0))
            self.card.tell_miss(self._line, verdict)
            announce(self, self.card.spoken)
        else:
            self.solved.emit(move)

    def _refuse(self, reason: str) -> None:
        self.refusal.setText(reason)
        self.refusal.show()
        announce(self, reason)
