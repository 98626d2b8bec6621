"""What the coach makes of the answer to a drill."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from ai import coach
from ai.coach import Decision, PlayedTurn
from core import Move
from desktop.games import GAMES
from desktop.parts.seat_labels import SeatLabels
from desktop.records.learning import drills
from desktop.records.learning.drills import Drill
from desktop.records.learning.ideas import idea_missed
from desktop.shell.protocol import Shell
from desktop.shell.tasks import Tasks
from desktop.table.decision_card import BAD, DecisionCard
from desktop.table.learning.links import LessonButton
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row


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
        self._board = board = kind.parts.board(SeatLabels.of(drill.players), shell.settings)
        board.show_position(drill.position, deciding=True)
        board.point_out(answer.move)
        self.next = Button(tr("Next drill"), None, "brass")
        self.again = Button(tr("Try once more"), None, "brass")
        self.give_up = Button(tr("Show the answer"))
        self.lesson = LessonButton(kind)
        self.lesson.clicked.connect(lambda: self.lesson.open_in(shell))
        buttons = self.next, self.again, self.give_up, self.lesson
        self.card = DecisionCard(kind, shell.settings, buttons)
        self.card.say(tr("Reviewing"), "")
        self.title, self.schedule = label(role="title"), label(role="lead")
        self.overview = Button(tr("All drills"), size="small")
        heading = row(self.title, self.schedule, STRETCH, self.overview)
        body = row(spacing=12)
        for part, share in ((frame(column(board, margin=14), "panel"), 53), (self.card, 47)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            body.addWidget(part, share)
        self.setLayout(layout := column(heading, body, spacing=8, margin=(16, 12)))
        layout.setStretchFactor(body, 1)

        turn = PlayedTurn(len(drill.position.moves), drill.position.view(drill.seat), answer.move)
        self._tasks = Tasks(self)
        self._tasks.run(partial(coach.decide, turn, against=drill.players), self.graded.emit)

    def show_grade(self, decision: Decision, comes_back: str) -> None:
        wrong = decision.verdict.grade.is_mistake
        self.title.setText(tr("Not quite") if wrong else tr("Right!"))
        self.schedule.setText(comes_back)
        if wrong and self._answer.first_try:
            self._offer_second_try(decision)
        else:
            self._explain(decision)

    def _offer_second_try(self, decision: Decision) -> None:
        title = tr("Find a better move")
        self.card.say(title, "", self.again, self.give_up, grade=decision.verdict.grade)
        self.card.show_move(tr("You played"), self._answer.move, self._answer.drill.position, BAD)
        self.give_up.clicked.connect(lambda: self._explain(decision))
        self.again.setFocus()
        announce(self, f"{self.title.text()} {self.card.spoken}")

    def _explain(self, decision: Decision) -> None:
        drill = self._answer.drill
        labels, (_, view, move) = self._board.labels, decision.turn
        idea = drill.lesson.idea if drill.lesson else idea_missed(drill.game, decision)
        buttons = self.next, *self.lesson.offer(idea)
        self.card.explain(decision, drill.position, labels, *buttons, caption=tr("You played"))
        work = partial(coach.evidence, view, move, drill.players)
        self._tasks.run(work, self.card.show_evidence)
        if not drills.tally(self._store, drill.game).due:
            self.next.setText(tr("Done for today"))
        self.next.setFocus()
        announce(self, f"{self.title.text()} {self.schedule.text()} {self.card.spoken}")
