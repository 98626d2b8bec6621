"""The review of a whole game: the graph of its chances, and what it adds up to."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QProgressBar

from ai import coach
from ai.coach import Decision, Grade
from desktop.records import GAME_SPECS
from desktop.records.learning import reviews
from desktop.screens.study.mistakes import ASK_FIRST, neighbour, tally_sentences
from desktop.screens.study.panels.chances import Chances
from desktop.screens.study.panels.commentary import no_advice_text
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell.protocol import Shell
from desktop.shell.tasks import Tasks
from desktop.table.decision_card import is_players
from desktop.table.text.grades import accuracy_text, luck_text
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.switch import Switch
from desktop.ui.widgets import Button, column, frame, label, restyle, row


class Review(QFrame):
    """Grades the viewing seat's moves. Only a game that was played here has them stored."""

    graded = Signal(object)  # a `Decision`
    completed = Signal()

    def __init__(self, shell: Shell, studied: StudiedGame) -> None:
        super().__init__()
        self._shell, self._studied, self._tasks = shell, studied, Tasks(self)
        judged = studied.has_coach and studied.seat in studied.end.known_seats
        turns = coach.turns_of(studied.positions, studied.seat) if judged else []
        self.turns = [turn for turn in turns if turn.number not in studied.record.autoplayed]
        self.decisions: dict[int, Decision] = {}  # by turn
        self.complete, self._stopped = not studied.has_coach, False
        self._is_own = is_players(studied.seat, studied.labels)
        title = tr("Your chance to win") if self._is_own else tr("{name}’s chance to win")
        self.chances = Chances(studied.moves_while_in, title.format(name=studied.player_name))
        self._here, self._gap = 0.0, " "
        self._seen: set[float] = set()  # the places shown since the review came in
        self.tally, self.summary = label(wrap=True), label(role="small", wrap=True)
        self.stop = Button(tr("Stop"), self._stop, "link")
        self.go_on = Button(tr("Continue"), self._start, "link")
        self._progress = QProgressBar(maximum=max(len(self.turns), 1), textVisible=False)
        self._progress.setAccessibleName(tr("Reviewing"))
        self._working = frame(row(self._progress, self.stop, self.go_on, spacing=6))
        self.back = Button("", icon="back", name=tr("Previous move"), repeats=True)
        self.forward = Button("", icon="next", name=tr("Next move"), repeats=True)
        self.next_mistake = Button(tr("Next mistake"), None, "brass", size="small", repeats=True)
        self.ask_first = Switch(tr("Ask me first"))
        self.ask_first.setToolTip(tr("Each mistake opens as a question, with its answer hidden"))
        self.ask_first.setChecked(ASK_FIRST.get(shell.settings))
        self.ask_first.toggled.connect(partial(ASK_FIRST.set, shell.settings))
        top = row(self.tally, self.back, self.forward, self.next_mistake, spacing=6)
        foot = row(self.summary, self._working, self.ask_first, spacing=8)
        top.setStretchFactor(self.tally, 1)
        for part in (self.summary, self._working):
            foot.setStretchFactor(part, 1)
        self.setProperty("role", "panel")
        self.setLayout(column(top, self.chances, foot, spacing=0, margin=(14, 7)))
        self.summary.hide()
        kept = reviews.kept(shell.store, studied.record, self.turns) if self._storable else None
        if kept and not studied.kind.parts.coach_text.can_explain(kept):
            kept = None
        self._kept = kept is not None
        for decision in kept or ():
            self._add(decision)

    @property
    def mistakes(self) -> list[Decision]:
        return [made for made in self.decisions.values() if made.verdict.grade.is_mistake]

    @property
    def grades(self) -> dict[int, Grade]:
        return {turn: made.verdict.grade for turn, made in self.decisions.items()}

    def awaits(self, turn: int) -> bool:
        """Whether that turn is about to be graded."""
        to_come = turn > max(self.decisions, default=-1) and not (self.complete or self._stopped)
        return to_come and any(each.number == turn for each in self.turns)

    def show_place(self, turn: int, here: float) -> None:
        """`here` is `turn`, or half a turn less where the board shows the reveal before it."""
        self._here = here
        if self.complete:
            self._seen.add(here)
        self.chances.mark(turn)
        self._show_tally()

    def set_roomy(self, roomy: bool) -> None:
        restyle(self.tally, role="strong" if roomy else "term")
        self.chances.setFixedHeight(116 if roomy else 62)
        self._gap = " " if roomy else "\n"
        self._show_tally()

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
        self._show_tally()
        self.graded.emit(decision)

    def _show_tally(self) -> None:
        if not self.complete:
            self.tally.setText(tr("Reviewing"))
        elif self.decisions:
            said = self._gap.join(tally_sentences(self.mistakes, self._here, self._seen))
            self.tally.setText(said.replace("。 ", "。"))
        else:
            none = no_advice_text() if self.turns else tr("There is no move of yours to review.")
            self.tally.setText(none)
        others = neighbour(self.mistakes, self._here, 1) is not None
        if self.next_mistake.hasFocus() and not others:
            self.forward.setFocus()
        self.next_mistake.setEnabled(others)
        self.next_mistake.setVisible(bool(self.mistakes) or not self.complete)

    def _finish(self) -> None:
        studied, record = self._studied, self._studied.record
        self.complete = True
        self._working.hide()
        if self._storable and not self._kept:
            reviews.keep(self._shell.store, record, list(self.decisions.values()))
            self._shell.show_store_state()
        summary = coach.summarise(studied.kind.name, self.decisions.values(), record.points)
        usual = coach.usual_accuracy(studied.kind.name, record.players)
        accuracy, notes = accuracy_text(summary, usual if self._is_own else None), []
        if summary.mean_cost is not None:
            notes.append(tr("Mean cost {cost}").format(cost=number(summary.mean_cost, 1)))
        if studied.is_scored:
            facts = GAME_SPECS[studied.kind.name].summary(studied.positions, studied.seat)
            notes += [luck_text(summary, bool(facts["won"]))] * self._is_own
            self.chances.end_on(bool(facts["won"]))
        said = "\n".join(part.rstrip(".。") for part in (accuracy, " · ".join(notes)) if part)
        self.summary.setText(said if self.decisions else "")
        self.summary.show()
        self._show_tally()
        self.completed.emit()
