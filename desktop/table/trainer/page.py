"""A run of questions at a table. A game's subclass sets the table and the questions."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent

from core.seeds import Stream
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.records import slots
from desktop.records.learning.best_runs import best_run, note_run
from desktop.records.tables import PERSON
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.table.page import CHORD_KEYS, FeltBackdrop
from desktop.table.stage.stage import Stage
from desktop.table.trainer.card import Introduction, Question, QuestionCard
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.widgets import ENTER_KEYS, STRETCH, announce, column, frame, label, restyle, row


class TrainerPage(Page):
    paints_room = False
    help_topic = "learn"
    card_rect: QRectF
    score_rect: QRectF

    def __init__(
        self, shell: Shell, route: routes.Trainer, kind: GameKind, backdrop: FeltBackdrop
    ) -> None:
        super().__init__(shell, route)
        self.kind, self.stream = kind, Stream(slots.secret_text(16))
        self.run, self._to_beat = 0, best_run(shell.store, kind.name)
        self.card: Introduction | QuestionCard | None = None
        self.stage = Stage(partial(backdrop, shell.settings.felt))
        self.note = label(role="strong", tone="brass", wrap=True)  # on the stage of the run
        self._run, self._best = label(role="title"), label(role="title")
        captions = {tr("Run", "of answers"): self._run, tr("Best", "run"): self._best}
        counts = (
            column(STRETCH, label(caption, "caps"), figure, STRETCH, spacing=0)
            for caption, figure in captions.items()
        )
        score = row(*counts, self.note, spacing=26, margin=(22, 2))
        score.setStretchFactor(self.note, 1)
        self.stage.dock(frame(score, "panel"), self.score_rect)
        self._holder = column(STRETCH, spacing=0)  # of a card, which fills it only once marked
        self._over_table = frame(self._holder)
        self.setLayout(column(self.stage))
        self._show_score()

    # What each game supplies.

    def go_on(self) -> None:
        """Leads to the next `ask`, which is the harder the longer `run` is."""
        raise NotImplementedError

    def handle_key(self, key: int) -> bool:
        """While no card is up. False for a key that the game has no use for."""
        return False

    # What it may use.

    def labels_among(self, opponents: Sequence[str]) -> SeatLabels:
        settings = self.shell.settings
        return SeatLabels.of((PERSON, *opponents), settings.name).with_portrait(settings.portrait)

    def introduce(self, title: str, *paragraphs: str) -> None:
        self.set_heading(title, self.kind.title())
        rule = tr("It gets harder as your run grows, and one wrong answer ends the run.")
        self._show_card(Introduction(title, (*paragraphs, rule), self._start))

    def ask(self, question: Question) -> None:
        card = QuestionCard(question, self._leave_question)
        card.answered.connect(partial(self._answered, card))
        self._show_card(card)

    def entered(self) -> None:
        self.stage.pace = self.shell.settings.pace
        if self.card:
            self.card.setFocus()

    def recreate(self) -> Page:
        """The run goes on, from a new question."""
        assert isinstance(self.route, routes.Trainer)
        page = self.kind.parts.pages[routes.Trainer](self.shell, self.route, self.kind)
        assert isinstance(page, TrainerPage)
        if not self._missed:
            page.run, page._to_beat = self.run, self._to_beat
            page._show_score()
        return page

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, card = event.key(), self.card
        if event.modifiers() & CHORD_KEYS or event.isAutoRepeat():
            event.ignore()
        elif key == ord("S"):
            poses = self.stage.frame.values()
            announce(self, ". ".join(pose.label for pose in poses if pose.label))
        elif card and key in ENTER_KEYS:
            if card.onward.isVisible():
                card.onward.click()
        elif isinstance(card, QuestionCard):
            event.setAccepted(card.take_key(key))
        else:
            event.setAccepted(not card and self.handle_key(key))

    @property
    def _missed(self) -> bool:
        card = self.card
        return isinstance(card, QuestionCard) and card.given not in (None, card.question.right)

    def _start(self) -> None:
        self._show_card(None)
        self.go_on()

    def _leave_question(self) -> None:
        if self._missed:
            self.run, self._to_beat = 0, max(self.run, self._to_beat)
            self._show_score()
        self._start()

    def _answered(self, card: QuestionCard, right: bool) -> None:
        self._holder.setStretchFactor(card, 1000)
        if right:
            self.run += 1
            note_run(self.shell.store, self.kind.name, self.run)
            self.shell.show_store_state()
            self._show_score()
            record = self._to_beat and self.run == self._to_beat + 1
            self.shell.sounds.play("win" if record else "flourish")
            verdict = tr("Right, and a new best run!") if record else tr("Right!")
            card.mark(verdict, tr("Next question"))
        else:
            self.shell.sounds.play("loss")
            answer = card.question.answers[card.question.right].text
            verdict = tr("The answer is: {answer}. Your run ends at {run}.")
            card.mark(verdict.format(answer=answer, run=self.run), tr("New run"))

    def _show_score(self) -> None:
        self._run.setText(number(self.run))
        self._best.setText(number(max(self.run, self._to_beat)))
        restyle(self._run, tone="brass" if self.run > self._to_beat else "")

    def _show_card(self, card: Introduction | QuestionCard | None) -> None:
        self.setFocus()
        if self.card:
            self.card.hide()
            self.card.deleteLater()
        self.card = card
        if card:
            self._holder.insertWidget(0, card)
            self.stage.dock(self._over_table, self.card_rect)
            card.show()
        self._over_table.setVisible(bool(card))
        (card or self).setFocus()
