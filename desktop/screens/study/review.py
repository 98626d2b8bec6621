"""The coach's review of a finished game."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar

from ai import coach
from ai.coach import Decision, Grade
from desktop.games import GAMES
from desktop.records import PLAYER, PROFILES, Table, reviews
from desktop.screens.study.chances import Chances
from desktop.screens.study.decisions import DecisionList
from desktop.screens.study.luck import LuckPanel
from desktop.screens.study.player import Player
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.table.lesson import Lesson
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row, rule

GAP = 12
ROOMY = 700  # pixels of height, under which the lesson takes a whole column
COLUMN_SHARES = (43, 28, 29)
ROW_SHARES = (70, 30)


class ReviewPage(Page):
    completed = Signal()

    def __init__(self, shell: Shell, route: routes.Review) -> None:
        super().__init__(shell, route)
        self.record = record = route.record
        self._onward = route.onward
        self.kind = kind = GAMES[record.slot.game]
        self.help_topic = kind.name
        self.player = Player(record, shell.settings, deciding=True)
        self.turns = coach.turns_of(self.player.positions, PLAYER)
        self.decisions: dict[int, Decision] = {}  # by turn
        self.complete = False
        self._stopped = self._browsed = False

        self.list = DecisionList(kind)
        self.chances, self.luck = Chances(self.player.last), LuckPanel()
        self.retry = Button(tr("Try it again"), self._try_again, "brass", icon="retry")
        self.lesson = Lesson(self.retry, kind, self.player.board.names, shell.settings)
        self.fair_play = Button(tr("What this bot saw"), self._show_fair_play, size="small")
        self.stop = Button(tr("Stop"), self._stop, "link")
        self.resume = Button(tr("Continue"), self._resume, "link")
        self._progress = QProgressBar(maximum=max(len(self.turns), 1), textVisible=False)
        self._progress.setAccessibleName(tr("Reviewing"))
        self._forced = label("", "small", wrap=True)

        self._grid = QGridLayout()
        self._grid.setSpacing(GAP)
        self._graph = self._graph_panel()
        self._grid.addWidget(frame(column(self.player, margin=12), "panel"), 0, 0)
        self._grid.addWidget(self._list_panel(), 0, 1)
        layout = column(self._header(), self._grid, spacing=GAP, margin=(20, 14))
        layout.setStretchFactor(self._grid, 1)
        self.setLayout(layout)
        self._roomy: bool | None = None
        self._arrange(roomy=True)

        self.player.moved.connect(self._show_turn)
        self.list.chosen.connect(self.player.go_to)
        self.chances.picked.connect(self.player.go_to)
        self.set_heading(kind.title(), kind.slot_text(record.slot), tr("Coach’s review"))
        for decision in reviews.kept(shell.store, record, self.turns) or ():
            self._add(decision)
        self._kept = len(self.decisions) == len(self.turns)
        self._show_lesson()

    def recreate(self) -> "ReviewPage":
        # `onward` belonged to a table that is now rebuilt.
        return ReviewPage(self.shell, routes.Review(self.record))

    def entered(self) -> None:
        self.list.setFocus()
        if not (self.complete or self._stopped):
            self._resume()

    def left(self) -> None:
        if not (self.complete or self._stopped) and self.shell.store.record(self.record.id):
            self.shell.coaching.review(self.record)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_T and self.retry.isVisible():
            self._try_again()
        else:
            self.player.keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(self.height() >= ROOMY)
        self._grid.activate()
        self._show_lesson(aloud=False)  # at its new width

    def _header(self) -> QFrame:
        result = self.player.narrator.outcome(self.player.positions[-1], self.player.board.names)
        working = label(result.working, "muted", wrap=True)
        header = row(label(result.title, "title"), working, self.fair_play, spacing=14)
        header.setStretchFactor(working, 1)
        if self._onward:
            self.onward = Button(self._onward.text, self._go_on, "brass", size="small")
            header.addWidget(self.onward)
        return frame(header)

    def _list_panel(self) -> QFrame:
        heading = row(label(tr("Your decisions"), "heading"), STRETCH, label(tr("Points"), "small"))
        self._working = frame(row(self._progress, self.stop, self.resume, spacing=6))
        parts = heading, rule(), self.list, self._working, self._forced
        return frame(column(*parts, spacing=6, margin=12), "panel")

    def _graph_panel(self) -> QFrame:
        note = label(tr("From what you could see"), "small")
        heading = row(label(tr("Your chance to win"), "heading"), STRETCH, note)
        return frame(column(heading, self.chances, spacing=2, margin=(18, 10)), "panel")

    def _arrange(self, roomy: bool) -> None:
        if roomy == self._roomy:
            return
        self._roomy = roomy
        cells = {
            self.lesson: (0, 2, 1, 1) if roomy else (0, 2, 2, 1),
            self._graph: (1, 0, 1, 2) if roomy else (1, 0, 1, 1),
            self.luck: (1, 2, 1, 1) if roomy else (1, 1, 1, 1),
        }
        for panel, cell in cells.items():
            self._grid.removeWidget(panel)
            self._grid.addWidget(panel, *cell)
        for at, share in enumerate(COLUMN_SHARES):
            self._grid.setColumnStretch(at, share)
        for at, share in enumerate(ROW_SHARES):
            self._grid.setRowStretch(at, share)

    def _resume(self) -> None:
        left = self.turns[len(self.decisions) :]
        if not left:
            self._finish()
            return
        self._show_working(True)
        self.shell.coaching.drop(self.record)
        work = partial(coach.review, left, against=self.record.players)
        self.tasks.stream(work, self._add, self._finish)

    def _stop(self) -> None:
        self.tasks.cancel()
        self._show_working(False)

    def _show_working(self, working: bool) -> None:
        self._stopped = not working
        self.list.setFocus()
        self.stop.setVisible(working)
        self.resume.setVisible(not working)

    def _add(self, decision: Decision) -> None:
        self.decisions[decision.turn.number] = decision
        self._progress.setValue(len(self.decisions))
        self.chances.add(decision)
        if decision.verdict.grade is not Grade.FORCED:
            self.list.add(decision)
            if self.list.count() == 1:
                self._lead_to(decision)
        if decision.turn.number == self.player.index:
            self._show_lesson()

    def _finish(self) -> None:
        record, decisions = self.record, list(self.decisions.values())
        self.complete = True
        self._working.hide()
        if not self._kept:
            reviews.keep(self.shell.store, record, decisions)
            self.shell.show_store_state()
        if forced := len(decisions) - self.list.count():
            self._forced.setText(tr("%n forced move(s), not graded", "", forced))
        self._forced.setVisible(bool(forced))
        mistakes = [decision for decision in decisions if decision.verdict.grade.is_mistake]
        if record.forfeit:
            self.luck.verdict.setText(
                tr("The game was forfeited, so luck had no say in the score.")
            )
        else:
            summary = coach.summarise(record.slot.game, decisions, record.points)
            self.luck.show_summary(summary, coach.usual_accuracy(record.slot.game, record.players))
            facts = PROFILES[record.slot.game].summary(self.player.positions, PLAYER)
            self.chances.end_on(bool(facts["won"]))
        if mistakes:
            self._lead_to(max(mistakes, key=lambda decision: decision.verdict.given_away))
        self.completed.emit()

    def _lead_to(self, decision: Decision) -> None:
        """Unless the player has gone somewhere of their own."""
        if not self._browsed:
            self.player.go_to(decision.turn.number)
            self._browsed = False

    def _show_turn(self) -> None:
        self._browsed = True
        self._show_lesson()

    def _show_lesson(self, aloud: bool = True) -> None:
        turn = self.player.index
        self.list.mark(turn)
        self.chances.mark(turn)
        if turn in self.decisions:
            self.lesson.show_decision(self.decisions[turn], self.player.position)
            if aloud:
                announce(self, self.lesson.spoken)
        elif any(mine.number == turn for mine in self.turns):
            self.lesson.show_note(tr("Your move"), tr("The coach has not reached this turn yet."))
        else:
            text = tr(
                "Pick one of your decisions. Each is judged by what you could see at the time,"
                " never by how it turned out."
            )
            self.lesson.show_note(tr("Coach’s review"), text)

    def _try_again(self) -> None:
        table = Table.scratch(self.record.slot, self.player.position, self.record.players[1:])
        self.shell.go(routes.AtTable(table))

    def _show_fair_play(self) -> None:
        self.shell.go(routes.FairPlay(self.record, self.player.index))

    def _go_on(self) -> None:
        assert self._onward
        self.shell.back()
        self._onward.action()
