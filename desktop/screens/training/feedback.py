"""What the coach makes of the answer to a drill."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ai import coach
from ai.coach import Decision, PlayedTurn
from core import Move
from desktop.games import GAMES
from desktop.parts.seat_labels import SeatLabels
from desktop.records.learning import drills
from desktop.records.learning.drills import Drill
from desktop.shell.protocol import Shell
from desktop.shell.tasks import Tasks
from desktop.table.decision_card import DecisionCard
from desktop.table.text.grades import grade_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row

LESSON_WIDTH = 356


class Answer(NamedTuple):
    drill: Drill
    move: Move
    first_try: bool


class Feedback(QFrame):
    """The position, beside a card that says "Reviewing" until `show_grade` is called."""

    graded = Signal(object)  # the coach's `Decision`

    def __init__(self, shell: Shell, answer: Answer) -> None:
        super().__init__()
        self._store, self._answer = shell.store, answer
        drill, kind = answer.drill, GAMES[answer.drill.game]
        board = kind.parts.board(SeatLabels.of(drill.players), shell.settings)
        board.show_position(drill.position, deciding=True)
        self.next = Button(tr("Next drill"), None, "brass")
        self.lesson = DecisionCard(self.next, kind, board.names, shell.settings)
        self.lesson.setFixedWidth(LESSON_WIDTH)
        self.lesson.show_note(tr("Reviewing"), "")
        self.title, self.schedule = label(role="title"), label(role="lead")
        self.again = Button(tr("Try once more"), None, "brass")
        self.give_up = Button(tr("Show the answer"))
        self._second_try = frame(column(self.again, self.give_up, spacing=8))
        self._second_try.hide()
        self.lesson.add_footer(self._second_try)
        self.overview = Button(tr("All drills"), size="small")
        heading = row(self.title, self.schedule, STRETCH, self.overview)
        body = row(frame(column(board, margin=14), "panel"), self.lesson, spacing=16)
        self.setLayout(layout := column(heading, body, margin=(24, 16)))
        layout.setStretchFactor(body, 1)

        turn = PlayedTurn(len(drill.position.moves), drill.position.view(drill.seat), answer.move)
        Tasks(self).run(partial(coach.decide, turn, against=drill.players), self.graded.emit)

    def show_grade(self, decision: Decision, comes_back: str) -> None:
        wrong = decision.verdict.grade.is_mistake
        self.title.setText(tr("Not quite") if wrong else tr("Right!"))
        self.schedule.setText(comes_back)
        if wrong and self._answer.first_try:
            self._offer_second_try(decision)
        else:
            self._explain(decision)

    def _offer_second_try(self, decision: Decision) -> None:
        turn, verdict, *_ = decision
        move = GAMES[self._answer.drill.game].parts.narrator.choice_text(turn.view, turn.move)
        title = tr("{name}: {move}").format(name=grade_text(verdict.grade), move=move)
        self.lesson.show_note(title, tr("There is a better move. Have another look."))
        self.give_up.clicked.connect(lambda: self._explain(decision))
        self._second_try.show()
        self.again.setFocus()
        announce(self, f"{self.title.text()} {self.lesson.spoken}")

    def _explain(self, decision: Decision) -> None:
        drill = self._answer.drill
        self.lesson.show_decision(decision, drill.position)
        if not drills.tally(self._store, drill.game).due:
            self.next.setText(tr("Done for today"))
        self.next.setFocus()
        self._second_try.hide()
        announce(self, f"{self.title.text()} {self.schedule.text()} {self.lesson.spoken}")
