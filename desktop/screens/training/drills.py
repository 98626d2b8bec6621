"""Drills: a position is solved at the real table, and then explained here."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget, QWidget

from ai import coach
from ai.cancel import Cancel
from ai.coach import Decision, PlayedTurn
from core import Move
from desktop.games import GAMES
from desktop.parts.company import Company
from desktop.parts.kind import GameKind
from desktop.records import PLAYER, Slot, Table, drills, recall
from desktop.records.drills import Drill
from desktop.screens.training.puzzles import PuzzleStrip
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route
from desktop.table import seating
from desktop.table.grades import grade_text
from desktop.table.lesson import Lesson
from desktop.ui.art.canvas import SMOOTH, rounded
from desktop.ui.formats import date_text, number
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row

LESSON_WIDTH = 356
LARGEST_CARD = 600, 520


class DrillsPage(Page):
    marked = Signal()  # `decision` is the answer just given

    def __init__(self, shell: Shell, route: Route) -> None:
        super().__init__(shell, route)
        self.set_heading(tr("Training"))
        drills.add_starters(shell.store)
        self.decision: Decision | None = None
        self._answer: tuple[Drill, Move, bool] | None = None  # and whether it is the first try
        self._returns = ""
        self.cards = {name: _GameCard(self, kind) for name, kind in GAMES.items()}
        text = tr(
            "Your blunders come back here as positions to solve, further apart each time you get"
            " one right. Any move close to the best counts."
        )
        heading = label(tr("Practise your mistakes"), "display"), label(text, "lead", wrap=True)
        for part in heading:
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cards = row(*self.cards.values(), spacing=20)
        self.puzzles = [PuzzleStrip(shell, k) for k in GAMES.values() if k.parts.puzzle_tally]
        overview = column(STRETCH, *heading, cards, *self.puzzles, STRETCH, margin=(28, 16))
        overview.setStretchFactor(cards, 20)
        self._stack = QStackedWidget()
        self._stack.addWidget(frame(overview))
        self.setLayout(column(self._stack))

    def entered(self) -> None:
        self._show_overview()
        if self._answer:
            drill, move, first_try = self._answer
            turn = PlayedTurn(len(drill.position.moves), drill.position.view(PLAYER), move)
            self._show_answer(drill)
            work = partial(coach.decide, turn, against=drill.players)
            self.tasks.run(work, partial(self._mark, drill, first_try))

    def start(self, game: str) -> None:
        """Sets the next drill that today's coach still stands by, and retires those before it."""
        store = self.shell.store
        self.tasks.cancel()
        if not (drill := drills.next_due(store, game)):
            self._show_overview()
            return

        def checked(holds: bool) -> None:
            if holds:
                self._set(drill, first_try=True)
            else:
                store.db.write(*drills.retire(store, drill.id))
                self.start(game)

        self.tasks.run(partial(_holds, drill, drills.mistake_of(store, drill)), checked)

    def _set(self, drill: Drill, *, first_try: bool) -> None:
        def answered(move: Move) -> None:
            self._answer = drill, move, first_try
            self.shell.back()

        table = Table.scratch(Slot.of(drill.game, "learn"), drill.position, drill.players[1:])
        own = tr("This is from one of your games. Find the best move.")
        quiz = routes.Quiz(tr("Find the best move.") if drill.is_starter else own, answered)
        self.shell.go(routes.AtTable(table, quiz=quiz))

    def _show_overview(self) -> None:
        if old := self._stack.widget(1):
            self.setFocus()
            self._stack.removeWidget(old)
            old.deleteLater()
        for card in self.cards.values():
            card.refresh()

    def _show_answer(self, drill: Drill) -> None:
        kind, settings = GAMES[drill.game], self.shell.settings
        board = kind.parts.board(Company.of(drill.players), settings)
        board.show_position(drill.position, deciding=True)
        self.next = Button(tr("Next drill"), partial(self.start, drill.game), "brass")
        self.lesson = Lesson(self.next, kind, board.names, settings)
        self.lesson.setFixedWidth(LESSON_WIDTH)
        self.lesson.show_note(tr("Reviewing"), "")
        self.title, self.schedule = label(role="title"), label(role="lead")
        self.again = Button(
            tr("Try once more"), partial(self._set, drill, first_try=False), "brass"
        )
        self.give_up = Button(tr("Show the answer"), partial(self._explain, drill))
        self._second_try = frame(column(self.again, self.give_up, spacing=8))
        self._second_try.hide()
        self.lesson.add_footer(self._second_try)
        overview = Button(tr("All drills"), self._show_overview, size="small")
        body = row(frame(column(board, margin=14), "panel"), self.lesson, spacing=16)
        layout = column(row(self.title, self.schedule, STRETCH, overview), body, margin=(24, 16))
        layout.setStretchFactor(body, 1)
        self._stack.setCurrentIndex(self._stack.addWidget(frame(layout)))

    def _mark(self, drill: Drill, first_try: bool, decision: Decision) -> None:
        """Only the first try counts towards when the drill returns."""
        self._answer, self.decision = None, decision
        right = not decision.verdict.grade.is_mistake
        if first_try:
            days = recall.answer(self.shell.store, drill, right=right)
            self.shell.show_store_state()
            mastered = tr("You have mastered it.")
            self._returns = tr("It comes back in %n day(s).", "", days) if days else mastered
        self.title.setText(tr("Right!") if right else tr("Not quite"))
        self.schedule.setText(self._returns)
        if first_try and not right:
            self._offer_second_try(drill, decision)
        else:
            self._explain(drill)
        self.marked.emit()

    def _offer_second_try(self, drill: Drill, decision: Decision) -> None:
        turn, verdict, *_ = decision
        move = GAMES[drill.game].parts.narrator.choice_text(turn.view, turn.move)
        title = tr("{name}: {move}").format(name=grade_text(verdict.grade), move=move)
        self.lesson.show_note(title, tr("There is a better move. Have another look."))
        self._second_try.show()
        self.again.setFocus()
        announce(self, f"{self.title.text()} {self.lesson.spoken}")

    def _explain(self, drill: Drill) -> None:
        assert self.decision
        self.lesson.show_decision(self.decision, drill.position)
        if not drills.tally(self.shell.store, drill.game).due:
            self.next.setText(tr("Done for today"))
        self.next.setFocus()
        self._second_try.hide()
        announce(self, f"{self.title.text()} {self._returns} {self.lesson.spoken}")


def _holds(drill: Drill, mistake: Move | None, cancel: Cancel) -> bool:
    """Whether the move that made it is still a mistake; or, if that is not known, a leading one."""
    view = drill.position.view(PLAYER)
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
        self.start = Button(tr("Start"), partial(page.start, kind.name), "brass", icon="target")
        self.start.setAccessibleDescription(kind.title())
        self._figures = [label(role="display") for _ in range(3)]
        self._note = label(role="muted", wrap=True)
        captions = tr("Due now"), tr("Waiting"), tr("Mastered")
        pairs = zip(self._figures, captions, strict=True)
        counts = (column(figure, label(text, "caps"), spacing=0) for figure, text in pairs)
        action, tally = row(label(kind.title(), "title"), STRETCH, self.start), row(*counts)
        self.setLayout(column(_Hero(kind), action, tally, self._note, spacing=6, margin=14))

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
            self._note.setText(tr("Play a recorded game to get more."))
        self._note.setVisible(bool(self._note.text()))


class _Hero(QWidget):
    def __init__(self, kind: GameKind) -> None:
        super().__init__()
        self._kind = kind
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setClipPath(rounded(self.rect().toRectF(), 10))
            self._kind.paint_hero(painter, self.rect().toRectF())
