"""The study screen: replay, the coach's review, and analysis of any other line."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent

from ai.coach import Contrast, Decision
from core import Move
from desktop.screens.study.mistakes import ASK_FIRST, Questions, costliest, neighbour
from desktop.screens.study.panels.analysis import Analysis
from desktop.screens.study.panels.header import Header
from desktop.screens.study.panels.moves import MoveList
from desktop.screens.study.panels.playback import Playback
from desktop.screens.study.panels.review import Review
from desktop.screens.study.panels.spread import is_roomy, spread
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.ui.widgets import ENTER_KEYS, Button, announce, column, frame

Key = Qt.Key


class StudyPage(Page):
    """The board shows a position, and the coach speaks of the move that comes next."""

    help_topic = "study"

    def __init__(self, shell: Shell, route: routes.Replay | routes.Review) -> None:
        super().__init__(shell, route)
        if isinstance(route, routes.Replay):
            studied = StudiedGame(
                route.records[route.shown or 0], route.player_name, route.portrait
            )
        else:
            studied = StudiedGame(route.record)
        self.studied, self.record, parts = studied, studied.record, studied.kind.parts
        self.line, self.questions = studied.line(), Questions()
        self._follows_review = isinstance(route, routes.Review)  # until the player steps elsewhere

        self.header = Header(shell, route, studied)
        self.board = parts.board(studied.labels, shell.settings)
        self.playback = Playback(self.line)
        self.review = Review(shell, studied)
        self.moves = MoveList(parts.narrator, self.board.labels)
        listed = column(self.moves, self.playback, spacing=6, margin=10)
        moves = frame(listed, "panel")
        own = self.review.decisions
        self.analysis = Analysis(studied, self.board, moves, own) if studied.has_coach else None
        self.setLayout(spread(self.header, self.board, self.review, self.analysis or moves))
        self.review.setHidden(not studied.has_coach)

        self.playback.moved.connect(self._moved)
        self.header.all_up.toggled.connect(self._show)
        self.moves.chosen.connect(self.playback.go_to)
        self.review.chances.picked.connect(self._to_turn)
        self.review.back.clicked.connect(self.playback.back)
        self.review.forward.clicked.connect(self.playback.forward)
        self.review.next_mistake.clicked.connect(lambda: self._to_mistake(1))
        self.review.ask_first.toggled.connect(self._show)
        self.review.graded.connect(self._graded)
        self.review.completed.connect(self._reviewed)
        self._buttons: dict[int, Button] = {Key.Key_U: self.header.all_up}
        if self.analysis:
            self._connect(self.analysis)
        self.set_heading(*studied.heading())
        if isinstance(route, routes.Review) and route.turn is not None:
            self._to_turn(route.turn)

    def recreate(self) -> "StudyPage":
        # Drops a review's `onward` button, whose table is being rebuilt too.
        route = self.route if isinstance(self.route, routes.Replay) else routes.Review(self.record)
        page = StudyPage(self.shell, route)
        page.line = page.playback.line = self.line
        page.questions, page._follows_review = self.questions, self._follows_review
        return page

    def entered(self) -> None:
        if isinstance(self.route, routes.Replay) and self.route.shown is not None:
            self.header.hands.setFocus()
        self.playback.hold()
        self.review.resume()
        self._show()

    def left(self) -> None:
        self.playback.hold()
        self.review.pause()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.header.working.setVisible(is_roomy(self))
        self.review.set_roomy(is_roomy(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, analysis = event.key(), self.analysis
        can_leave = self.line.branch is not None or self.questions.retried is not None
        if event.matches(QKeySequence.StandardKey.Copy):
            self.header.copy.trigger()
        elif key in (Key.Key_N, Key.Key_P):
            self._to_mistake(1 if key == Key.Key_N else -1)
        elif key == Key.Key_S:
            announce(self, self.board.accessibleDescription())
        elif key == Key.Key_M and analysis:
            analysis.begin_move()
        elif key == Key.Key_W and analysis and not event.isAutoRepeat():
            self._play_out()
        elif key == Key.Key_Escape and can_leave and not self.shell.help_open:
            self._leave_line()
        elif key not in self._buttons or self._buttons[key].isHidden():
            event.setAccepted(self.playback.take_key(event))
        elif not event.isAutoRepeat():
            self._buttons[key].click()

    def _connect(self, analysis: Analysis) -> None:
        card = analysis.card
        analysis.tried.connect(self._try)
        analysis.solved.connect(self._answer)
        analysis.played_out.connect(self._show_both)
        analysis.finished.connect(self._look_ahead)
        for button, action in (
            (card.both, self._play_out),
            (card.one, self._play_out),
            (card.retry, self._try_again),
            (card.lesson, partial(card.lesson.open_in, self.shell)),
            (card.answer, partial(self._answer, None)),
            (card.skip, self._skip),
            (card.judge, self.header.all_up.click),
            (card.step_in, self._step_in),
            (card.first_move, self._leave_line),
            (card.leave, self._leave_line),
        ):
            button.clicked.connect(lambda _=False, action=action: action())
        self._buttons |= {Key.Key_T: card.retry, Key.Key_A: card.answer}
        self._buttons |= dict.fromkeys(ENTER_KEYS, card.step_in)

    @property
    def _turn(self) -> int:
        """The last place on the board that the game itself came to."""
        line = self.line
        return line.index if line.branch is None else min(line.index, line.branch)

    @property
    def _here(self) -> float:
        """The same, but between two turns while the cups are lifted."""
        return self._turn - 0.5 * (self.line.lifted and self.line.branch is None)

    def _moved(self) -> None:
        self._follows_review = False
        self.questions.move_on()
        self._show()

    def _show(self) -> None:
        line, review, own_seat = self.line, self.review, self.studied.seat
        in_game = line.follows_game and line.mover is not None
        known = review.decisions.get(line.index) if in_game else None
        ask_first = ASK_FIRST.get(self.shell.settings)
        asking = in_game and self.questions.hides(line.index, known, ask_first)
        # In a variation every hand shows, as the player moves for all seats.
        all_up = self.header.all_up.isChecked() or line.index > self._turn
        hidden = asking and line.mover == own_seat
        self.board.show_position(
            line.position, own_seat, all_up=all_up and not hidden, deciding=not line.lifted
        )
        shown = line.mover in line.position.known_seats and (all_up or line.mover == own_seat)
        seat = line.mover if shown else None
        if self.analysis and asking and seat is not None:
            self.analysis.ask(line, seat, known)
        elif self.analysis:
            may_be_asked = ask_first and in_game and review.awaits(line.index)
            wait, solved = self.playback.playing or may_be_asked, self.questions.solved is not None
            self.analysis.explain(line, seat, known, wait=wait, solved=solved)
        self.board.point_out(None if asking else line.next_move)
        own_moves = line.last if line.branch is None else line.branch
        self.moves.show_line(line, own_moves, review.grades)
        self.header.show_position(line.position, self._turn, line.mover is not None)
        review.show_place(self._turn, self._here)

    # Other moves.

    def _try(self, move: Move) -> None:
        self.line.try_move(move)
        self.playback.stop()

    def _try_again(self) -> None:
        self.playback.hold()
        self._follows_review, self.questions.retried = False, self.line.index
        self._show()
        if self.analysis:
            self.analysis.tabs.select("why")
            self.analysis.begin_move()

    def _answer(self, move: Move | None) -> None:
        """Ends a question with a good move, or with None to be shown the answer."""
        mended = any(made.turn.number == self.line.index for made in self.review.mistakes)
        self.questions.close(self.line.index, solved=mended and move is not None)
        self._follows_review = False
        if move is not None:
            self.line.try_move(move)
        self._show()

    def _step_in(self) -> None:
        """Plays the move that was tried, or else the coach's."""
        if self.line.next_move is None and (found := self.analysis and self.analysis.findings):
            self.line.try_move(found.decision.turn.move)
        self.playback.forward()

    def _skip(self) -> None:
        if (index := self.line.next_turn_of(self.studied.seat)) is not None:
            self.playback.go_to(index)

    def _leave_line(self) -> None:
        if self.questions.retried is None:
            self.line.return_to_game()
        self.playback.stop()

    def _play_out(self) -> None:
        """While the lines are awaited, the review must not take the board elsewhere."""
        if self.analysis:
            self.analysis.play_out()
            self._follows_review &= not self.analysis.wants_lines

    def _show_both(self, lines: Contrast) -> None:
        whose, tools = (
            (self.studied.player_name, self.studied.portrait),
            self.studied.kind.parts.study,
        )
        start = tools.dressed(lines.start, self.line.position) if tools else lines.start
        self.shell.go(routes.ShowBoth(self.record, lines._replace(start=start), *whose))

    # The review.

    def _to_turn(self, turn: int) -> None:
        self.line.return_to_game()
        self.playback.go_to(turn)

    def _to_mistake(self, way: int) -> None:
        if (turn := neighbour(self.review.mistakes, self._here, way)) is not None:
            self._to_turn(turn)
            announce(self, self.review.tally.text())

    def _look_ahead(self) -> None:
        turn = neighbour(self.review.mistakes, self._here, 1)
        if self.analysis and self.review.complete and turn is not None:
            self.analysis.look_ahead(self.review.decisions[turn].turn)

    def _graded(self, decision: Decision) -> None:
        self.moves.show_grades(self.review.grades)
        turn = decision.turn.number
        if len(self.review.decisions) == 1 and self._follows_review:
            self._follow_review_to(turn)
        elif turn == self.line.index and ASK_FIRST.get(self.shell.settings):
            self._show()

    def _reviewed(self) -> None:
        review = self.review
        if self._follows_review and review.turns:
            mistakes = review.mistakes
            self._follow_review_to(costliest(mistakes) if mistakes else review.turns[0].number)
            announce(self, review.tally.text())

    def _follow_review_to(self, turn: int) -> None:
        self.playback.go_to(turn)
        self._follows_review = True
