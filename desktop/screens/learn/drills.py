"""Drills: a position is solved at the real table, and the answer is graded here."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QStackedWidget

from ai import coach
from ai.cancel import Cancel
from ai.coach import Decision
from core import Move
from desktop.games import GAMES
from desktop.parts.kind import GameKind
from desktop.records.learning import drills, scheduling
from desktop.records.learning.drills import Drill
from desktop.screens.learn.feedback import Answer, Feedback
from desktop.screens.learn.picture import Hero
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.table import seating
from desktop.table.ways.drill import Drilling
from desktop.table.ways.way import Playing, unsaved_table
from desktop.ui.formats import date_text, number
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row

LARGEST_CARD = 600, 520


class DrillsPage(Page):
    help_topic = "learn"

    def __init__(self, shell: Shell, route: routes.Drills) -> None:
        super().__init__(shell, route)
        self._game = route.game
        self.set_heading(tr("Your mistakes"), GAMES[route.game].title())
        self.feedback: Feedback | None = None
        self._answer: Answer | None = None  # until it is graded
        self._comes_back = ""  # when the last drill does, as its first try settled
        self.card = _GameCard(self, GAMES[route.game])
        text = tr(
            "Your blunders, and what you missed in a lesson, come back here as positions to solve,"
            " further apart each time you get one right. Any move close to the best counts."
        )
        heading = label(tr("Practise your mistakes"), "display"), label(text, "lead", wrap=True)
        for part in heading:
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        overview = column(STRETCH, *heading, card := row(self.card), STRETCH, margin=(28, 16))
        overview.setStretchFactor(card, 20)
        self._stack = QStackedWidget()
        self._stack.addWidget(frame(overview))
        self.setLayout(column(self._stack))

    def entered(self) -> None:
        if self._answer:
            self._show_feedback(self._answer)
        elif not self.feedback:  # which stays, while its lesson is looked at
            self._show_overview()

    def default_button(self) -> Button | None:
        return None if self.feedback else self.card.start

    def start(self) -> None:
        """Opens the next due drill. One in which the coach now finds no mistake is retired."""
        store = self.shell.store
        self.tasks.cancel()
        if not (drill := drills.next_due(store, self._game)):
            self._show_overview()
            return

        def checked(holds: bool) -> None:
            if holds:
                self._set(drill, first_try=True)
            else:
                store.db.write(*drills.retire(store, drill.id))
                self.start()

        self.tasks.run(partial(_is_still_a_drill, drill, drills.mistake_of(store, drill)), checked)

    def _set(self, drill: Drill, *, first_try: bool) -> None:
        def answered(move: Move) -> None:
            self._answer = Answer(drill, move, first_try)
            self.shell.back()

        is_own = not drill.lesson and drills.mistake_of(self.shell.store, drill) is not None
        own = tr("This is from one of your games. Find the best move.")
        way = Drilling(own if is_own else tr("Find the best move."), answered)
        self._close_feedback()
        self.shell.go(Playing(unsaved_table(drill.game, drill.position, drill.players), way))

    def _show_overview(self) -> None:
        """An answer that is still being graded is dropped, and its drill stays due."""
        self._answer = None
        self._close_feedback()
        self.card.refresh()

    def _show_feedback(self, answer: Answer) -> None:
        self._close_feedback()
        self.feedback = feedback = Feedback(self.shell, answer)
        feedback.graded.connect(partial(self._graded, feedback, answer))
        feedback.next.clicked.connect(self.start)
        feedback.again.clicked.connect(lambda: self._set(answer.drill, first_try=False))
        feedback.overview.clicked.connect(self._show_overview)
        self._stack.setCurrentIndex(self._stack.addWidget(feedback))

    def _close_feedback(self) -> None:
        if self.feedback:
            self.setFocus()
            self._stack.removeWidget(self.feedback)
            self.feedback.deleteLater()
            self.feedback = None

    def _graded(self, feedback: Feedback, answer: Answer, decision: Decision) -> None:
        """Only the first try counts towards when the drill comes back."""
        self._answer = None
        if answer.first_try:
            right = not decision.verdict.grade.is_mistake
            days = scheduling.answer(self.shell.store, answer.drill, right=right)
            self.shell.show_store_state()
            mastered = tr("You have mastered it.")
            self._comes_back = tr("It comes back in %n day(s).", "", days) if days else mastered
        feedback.show_grade(decision, self._comes_back)


def _is_still_a_drill(drill: Drill, mistake: Move | None, cancel: Cancel) -> bool:
    """Whether the player's old move is still a mistake; without one, whether any choice is."""
    view = drill.position.view(drill.seat)
    if mistake is not None:
        return coach.judge(view, mistake, cancel, drill.players).grade.is_mistake
    found = coach.choices(view, cancel=cancel, against=drill.players)
    return any(verdict.grade.is_mistake for verdict in found)


class _GameCard(QFrame):
    def __init__(self, page: DrillsPage, kind: GameKind) -> None:
        super().__init__()
        self._store, self._game = page.shell.store, kind.name
        self._has_coach = kind.has_coach
        self.setProperty("role", "panel")
        self.setMaximumSize(*LARGEST_CARD)
        self.start = Button(tr("Start"), page.start, "brass", icon="target")
        self.start.setAccessibleDescription(kind.title())
        self._figures = [label(role="display") for _ in range(3)]
        self._note = label(role="muted", wrap=True)
        captions = tr("Due now"), tr("Waiting"), tr("Mastered")
        pairs = zip(self._figures, captions, strict=True)
        counts = (column(figure, label(text, "caps"), spacing=0) for figure, text in pairs)
        action, tally = row(label(kind.title(), "title"), STRETCH, self.start), row(*counts)
        self.setLayout(column(Hero(kind), action, tally, self._note, spacing=6, margin=14))

    def refresh(self) -> None:
        tally = drills.tally(self._store, self._game)
        for figure, count in zip(
            self._figures, (tally.due, tally.waiting, tally.mastered), strict=True
        ):
            figure.setText(number(count))
        self.start.setEnabled(self._has_coach and tally.due > 0)
        if not self._has_coach:
            self._note.setText(seating.unavailable_text())
        elif tally.due:
            self._note.setText("")
        elif tally.next_day:
            self._note.setText(
                tr("The next is due on {day}.").format(day=date_text(tally.next_day))
            )
        else:
            self._note.setText(tr("Play a recorded game, or take a lesson, to get more."))
        self._note.setVisible(bool(self._note.text()))
