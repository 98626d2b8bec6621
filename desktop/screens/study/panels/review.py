"""The review of a whole game: the graph of its chances, and what it adds up to."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QProgressBar

from ai import coach
from ai.coach import Decision
from desktop.records import GAME_SPECS
from desktop.records.learning import reviews
from desktop.screens.study.panels.chances import Chances
from desktop.screens.study.panels.commentary import no_advice_text
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell.protocol import Shell
from desktop.shell.tasks import Tasks
from desktop.table.text.grades import accuracy_text, luck_text, mistakes_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, column, frame, label, row


class Review(QFrame):
    """Grades the viewing seat's moves. Only a game that was played here has them stored."""

    graded = Signal(object)  # a `Decision`
    completed = Signal()

    def __init__(self, shell: Shell, studied: StudiedGame) -> None:
        super().__init__()
        self._shell, self._studied, self._tasks = shell, studied, Tasks(self)
        judged = studied.has_coach and studied.seat in studied.end.known_seats
        self.turns = coach.turns_of(studied.positions, studied.seat) if judged else []
        self.decisions: dict[int, Decision] = {}  # by turn
        self.complete, self._stopped = not studied.has_coach, False
        self.chances = Chances(len(studied.positions) - 1)
        self.summary = label(tr("Reviewing"), "muted", wrap=True)
        self.stop = Button(tr("Stop"), self._stop, "link")
        self.go_on = Button(tr("Continue"), self._start, "link")
        self._progress = QProgressBar(maximum=max(len(self.turns), 1), textVisible=False)
        self._progress.setAccessibleName(tr("Reviewing"))
        self._working = frame(row(self._progress, self.stop, self.go_on, spacing=6))
        self.title = label(tr("Your chance to win"), "heading")
        self.title.setToolTip(tr("From what you could see"))
        heading = row(self.title, self.summary, self._working, spacing=18)
        heading.setStretchFactor(self.summary, 1)
        self.setProperty("role", "panel")
        self.setLayout(column(heading, self.chances, spacing=2, margin=(16, 8)))
        kept = reviews.kept(shell.store, studied.record, self.turns) if self._storable else None
        self._kept = kept is not None
        for decision in kept or ():
            self._add(decision)

    @property
    def mistakes(self) -> list[Decision]:
        return [made for made in self.decisions.values() if made.verdict.grade.is_mistake]

    def resume(self) -> None:
        if not (self.complete or self._stopped):
            self._start()

    def pause(self) -> None:
        """An unfinished review goes on in the background, if it is one to keep."""
        self._tasks.cancel()
        if self._storable and not (self.complete or self._stopped):
            self._shell.coaching.review(self._studied.record)

    @property
    def _storable(self) -> bool:
        studied = self._studied
        played_here = not studied.entered and self._shell.store.record(studied.record.id)
        return bool(played_here) and studied.has_coach

    def _start(self) -> None:
        record, reached = self._studied.record, max(self.decisions, default=-1)
        left = [turn for turn in self.turns if turn.number > reached]
        if not left:
            self._finish()
            return
        self._show_working(True)
        self._shell.coaching.drop(record)
        work = partial(coach.review, left, against=record.players)
        self._tasks.stream(work, self._add, self._finish)

    def _stop(self) -> None:
        self._tasks.cancel()
        self._show_working(False)

    def _show_working(self, working: bool) -> None:
        self._stopped = not working
        shown, hidden = (self.stop, self.go_on) if working else (self.go_on, self.stop)
        shown.show()
        if hidden.hasFocus():
            shown.setFocus()
        hidden.hide()

    def _add(self, decision: Decision) -> None:
        self.decisions[decision.turn.number] = decision
        self._progress.setValue(len(self.decisions))
        self.chances.add(decision)
        self.graded.emit(decision)

    def _finish(self) -> None:
        studied, record = self._studied, self._studied.record
        self.complete = True
        self._working.hide()
        if self._storable and not self._kept:
            reviews.keep(self._shell.store, record, list(self.decisions.values()))
            self._shell.show_store_state()
        summary = coach.summarise(studied.kind.name, self.decisions.values(), record.points)
        usual = coach.usual_accuracy(studied.kind.name, record.players)
        parts = [accuracy_text(summary, usual), mistakes_text(summary)]
        if studied.is_scored:
            facts = GAME_SPECS[studied.kind.name].summary(studied.positions, studied.seat)
            parts.append(luck_text(summary, bool(facts["won"])))
            self.chances.end_on(bool(facts["won"]))
        said = "  ·  ".join(part.rstrip(".。") for part in parts)
        none = no_advice_text() if self.turns else tr("There is no move of yours to review.")
        self.summary.setText(said if self.decisions else none)
        self.completed.emit()
