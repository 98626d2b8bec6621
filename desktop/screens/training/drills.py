"""Drills: a position is solved at the real table, and then explained here."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget, QWidget

from ai import coach
from ai.coach import Decision, Turn
from core import Move
from desktop.games import GAMES
from desktop.parts.kind import GameKind
from desktop.records import PLAYER, Slot, Table, drills
from desktop.records.drills import Drill
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route
from desktop.table import seating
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
        self.set_heading(tr("Drills"))
        drills.add_starters(shell.store)
        self.decision: Decision | None = None
        self._answer: tuple[Drill, Move] | None = None
        self.cards = {name: _GameCard(self, kind) for name, kind in GAMES.items()}
        text = tr(
            "Your blunders come back here as positions to solve, further apart each time you get"
            " one right. Any move close to the best counts."
        )
        heading = label(tr("Practise your mistakes"), "display"), label(text, "lead", wrap=True)
        for part in heading:
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cards = row(*self.cards.values(), spacing=20)
        overview = column(STRETCH, *heading, cards, STRETCH, margin=(28, 16))
        overview.setStretchFactor(cards, 20)
        self._stack = QStackedWidget()
        self._stack.addWidget(frame(overview))
        self.setLayout(column(self._stack))

    def entered(self) -> None:
        self._show_overview()
        if self._answer:
            drill, move = self._answer
            turn = Turn(len(drill.position.moves), drill.position.view(PLAYER), move)
            self._show_answer(drill)
            self.tasks.stream(
                partial(coach.review, [turn], against=drill.players), partial(self._mark, drill)
            )

    def start(self, game: str) -> None:
        if not (drill := drills.next_due(self.shell.store, game)):
            self._show_overview()
            return

        def answered(move: Move) -> None:
            self._answer = drill, move
            self.shell.back()

        table = Table.scratch(Slot.of(game, "learn"), drill.position)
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
        board = kind.parts.board(kind.company(drill.position), settings)
        board.show_position(drill.position, deciding=True)
        self.next = Button(tr("Next drill"), partial(self.start, drill.game), "brass")
        self.lesson = Lesson(self.next, kind, board.names, settings)
        self.lesson.setFixedWidth(LESSON_WIDTH)
        self.lesson.show_note(tr("Reviewing"), "")
        self.title, self.schedule = label(role="title"), label(role="lead")
        overview = Button(tr("All drills"), self._show_overview, size="small")
        body = row(frame(column(board, margin=14), "panel"), self.lesson, spacing=16)
        layout = column(row(self.title, self.schedule, STRETCH, overview), body, margin=(24, 16))
        layout.setStretchFactor(body, 1)
        self._stack.setCurrentIndex(self._stack.addWidget(frame(layout)))

    def _mark(self, drill: Drill, decision: Decision) -> None:
        self._answer, self.decision = None, decision
        right, store = not decision.verdict.grade.is_mistake, self.shell.store
        days = drills.answer(store, drill, right=right)
        self.shell.show_store_state()
        self.title.setText(tr("Right!") if right else tr("Not quite"))
        back = tr("It comes back in %n day(s).", "", days) if days else tr("You have mastered it.")
        self.schedule.setText(back)
        self.lesson.show_decision(decision, drill.position)
        if not drills.tally(store, drill.game).due:
            self.next.setText(tr("Done for today"))
        self.next.setFocus()
        announce(self, f"{self.title.text()} {back} {self.lesson.spoken}")
        self.marked.emit()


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
        counts = row(*(column(figure, label(text, "caps"), spacing=0) for figure, text in pairs))
        action = row(self._note, self.start)
        action.setStretchFactor(self._note, 1)
        self.setLayout(column(_Hero(kind), label(kind.title(), "title"), counts, action, margin=18))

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
