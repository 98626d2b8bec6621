"""The study screen: replay, the coach's review, and analysis of any other line."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent

from ai.coach import Decision, Grade
from core import Game, IllegalMove, Move
from desktop.screens.study.findings import Findings, examine, likely_line
from desktop.screens.study.line import Line
from desktop.screens.study.panels.choices import Choices
from desktop.screens.study.panels.commentary import Commentary
from desktop.screens.study.panels.header import Header
from desktop.screens.study.panels.holdings import Holdings
from desktop.screens.study.panels.layout import Panels
from desktop.screens.study.panels.moves import MoveList
from desktop.screens.study.panels.playback import Playback
from desktop.screens.study.panels.review import Review
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.table.text.refusals import refusal_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import ENTER_KEYS, Button, announce, column, frame, label

Key = Qt.Key
ROOMY = 1200, 700  # the least page that shows every panel at once


class StudyPage(Page):
    """The board shows a position, and the coach speaks of the move that comes next."""

    help_topic = "study"

    def __init__(self, shell: Shell, route: routes.Replay | routes.Review) -> None:
        super().__init__(shell, route)
        if isinstance(route, routes.Replay):
            studied = StudiedGame(route.records[route.shown or 0], route.player_name)
        else:
            studied = StudiedGame(route.record)
        self.studied, self.record, parts = studied, studied.record, studied.kind.parts
        self.line = studied.line()
        self.findings: Findings | None = None
        self.examined = False  # whether the coach has nothing more to find at this position
        self._trying_again = False
        self._follows_review = isinstance(route, routes.Review)  # until the player steps elsewhere

        self.header = Header(shell, route, studied)
        self.board = parts.board(studied.labels, shell.settings)
        self.playback = Playback(self.line, parts.narrator.turn_up_text())
        self.card, self.choices = Commentary(studied), Choices(studied, shell.settings)
        self.review = Review(shell, studied)
        self.moves = MoveList(parts.narrator, self.board.labels)
        tools = parts.study if studied.has_coach else None
        self.move_input = tools and tools.move_input(self.board)
        self.holdings = tools and Holdings(tools, self.board.labels)
        self.earlier_mistake = Button(
            "",
            partial(self._to_mistake, -1),
            icon="back",
            name=tr("Previous mistake"),
            repeats=True,
        )
        self.later_mistake = Button(
            tr("Next mistake"), partial(self._to_mistake, 1), size="small", repeats=True
        )
        self._lay_out()

        self.playback.moved.connect(self._moved)
        self.moves.chosen.connect(self.playback.go_to)
        self.choices.list.chosen.connect(self._try)
        self.review.chances.picked.connect(self._to_turn)
        self.review.graded.connect(self._graded)
        self.review.completed.connect(self._reviewed)
        self.card.retry.clicked.connect(self._try_again)
        self.card.why.clicked.connect(self._show_why)
        self.card.other_line.clicked.connect(self._show_why)
        self.card.step_in.clicked.connect(self._step_in)
        self.card.leave.clicked.connect(self._leave_line)
        if self.move_input:
            self.move_input.made.connect(self._try)
            self.move_input.refused.connect(self._refuse)
        self.set_heading(*studied.heading())

    def recreate(self) -> "StudyPage":
        # Drops a review's `onward` button, whose table is being rebuilt too.
        route = self.route if isinstance(self.route, routes.Replay) else routes.Review(self.record)
        page = StudyPage(self.shell, route)
        page.line = page.playback.line = self.line
        page._follows_review = self._follows_review
        return page

    def entered(self) -> None:
        if isinstance(self.route, routes.Replay) and self.route.shown is not None:
            self.header.hands.setFocus()
        follows_review = self._follows_review
        self.playback.stop()
        self._follows_review = follows_review
        self.review.resume()

    def left(self) -> None:
        self.review.pause()

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= ROOMY[0] and self.height() >= ROOMY[1]
        self.panels.arrange(roomy, self.studied.has_coach)
        self.review.title.setVisible(roomy)
        for part in (self.header, self.card, self.choices):
            part.set_roomy(roomy)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        playback, key = self.playback, event.key()
        steps: dict[int, Callable[[], object]] = {
            Key.Key_Left: playback.back,
            Key.Key_Right: playback.forward,
            Key.Key_Home: partial(playback.go_to, 0),
            Key.Key_End: playback.go_to_end,
            Key.Key_N: self.later_mistake.click,
            Key.Key_P: self.earlier_mistake.click,
            Key.Key_S: lambda: announce(self, self.board.accessibleDescription()),
        }
        buttons: dict[int, Button] = {
            Key.Key_Space: playback.buttons["play"],
            Key.Key_U: playback.all_up,
            Key.Key_T: self.card.retry,
            Key.Key_W: self.card.other_line if self._showing_why else self.card.why,
            Key.Key_Escape: self.card.leave,
            **dict.fromkeys(ENTER_KEYS, self.card.step_in),
        }
        if event.matches(QKeySequence.StandardKey.Copy):
            self.header.copy.click()
        elif key in steps:
            steps[key]()
        elif key == Key.Key_M and self.move_input:
            self.move_input.setFocus()
        elif key == Key.Key_Escape and self.shell.help_open:
            event.ignore()
        elif key == Key.Key_Escape and (self.line.branch is not None or self._showing_why):
            self._leave_line()
        elif key not in buttons or not buttons[key].isVisible():
            event.ignore()
        elif not event.isAutoRepeat():
            buttons[key].click()

    def _lay_out(self) -> None:
        table = column(self.board, spacing=5, margin=10)
        table.setStretchFactor(self.board, 1)
        if self.holdings and self.move_input:
            for part in (self.holdings, self.move_input):
                table.addWidget(part)
        for button in (self.earlier_mistake, self.later_mistake):
            self.playback.controls.insertWidget(self.playback.controls.count() - 1, button)
            if not self.studied.has_coach:
                button.hide()
        table.addWidget(self.playback)
        moves = frame(column(label(tr("Moves"), "heading"), self.moves, spacing=4, margin=10))
        moves.setProperty("role", "panel")
        self.panels = Panels(frame(table, "panel"), self.card, self.choices, self.review, moves)
        layout = column(self.header, self.panels, spacing=8, margin=(14, 10))
        layout.setStretchFactor(self.panels, 1)
        self.setLayout(layout)

    @property
    def _showing_why(self) -> bool:
        return self.playback.line is not self.line

    @property
    def _judged_seat(self) -> int | None:
        """The seat to act, if its cards may be looked at."""
        line, seat = self.line, self.line.mover
        shown = seat == self.studied.seat or self._all_up
        known = seat in line.position.known_seats and self.studied.has_coach
        return seat if shown and known and not self._showing_why else None

    @property
    def _all_up(self) -> bool:
        """Whether every hand shows. In a variation it does, as the player moves for all seats."""
        in_own_line = self.line.branch is not None and self.line.index > self.line.branch
        return (self.playback.all_up.isChecked() or in_own_line) and not self._showing_why

    @property
    def _grades(self) -> dict[int, Grade]:
        return {turn: made.verdict.grade for turn, made in self.review.decisions.items()}

    def _moved(self) -> None:
        self._follows_review = self._trying_again = False
        self._show()

    def _show(self) -> None:
        self.tasks.cancel()
        line, shown, seat = self.line, self.playback.line, self._judged_seat
        viewer = (line.mover or 0) if self._showing_why else self.studied.seat
        self.board.show_position(
            shown.position, viewer, all_up=self._all_up, deciding=not shown.lifted
        )
        if self.move_input:
            self.move_input.show_view(None if seat is None else line.position.view(seat))
        self.board.point_out(None if self._trying_again else shown.next_move)
        own_moves = line.last if line.branch is None else line.branch
        self.moves.show_line(shown, 0 if self._showing_why else own_moves, self._grades)
        turn = min(line.index, own_moves)
        self.header.show_position(line.position, turn, line.mover is not None)
        self.review.chances.mark(turn)
        self._show_mistakes()
        if self._showing_why:
            self._announce_last_move()
        else:
            self._examine(seat)

    def _examine(self, seat: int | None) -> None:
        line, move = self.line, self.line.next_move
        self.findings = None
        self.choices.list.fill(line.position, (), None, None)
        self.choices.show_likely_line(())
        self.card.why.setEnabled(False)
        if self.holdings:
            self.holdings.show_holdings({})
        known = self.review.decisions.get(line.index) if line.follows_game else None
        if seat is None:
            self.card.tell_position(line)
        elif self._trying_again:
            self.card.ask_again(line)
        elif known:
            self.card.tell_decision(known, line)
        else:
            self.card.tell_waiting(line)
        announce(self, self.card.spoken)
        self.examined = seat is None or self.playback.playing or self._trying_again
        if seat is not None and not self.examined:
            view = line.position.view(seat)
            self.choices.show_basis(view)
            work = partial(examine, line.index, view, move, line.own_move, self.record.players)
            self.tasks.stream(work, self._found, self._all_found)

    def _found(self, findings: Findings) -> None:
        line = self.line
        if self.findings is None:
            self.choices.list.fill(line.position, findings.choices, line.next_move, line.own_move)
            said = self.card.spoken
            self.card.tell_decision(findings.decision, line)
            if said != self.card.spoken:
                announce(self, self.card.spoken)
        self.findings = findings
        self.choices.show_likely_line(findings.likely_line)
        self.card.why.setEnabled(bool(findings.likely_line))
        if self.holdings:
            self.holdings.show_holdings(findings.holdings or {})

    def _all_found(self) -> None:
        self.examined = True
        if self.findings is None:
            self.card.tell_no_advice(self.line)
            announce(self, self.card.spoken)

    def _announce_last_move(self) -> None:
        shown = self.playback.line
        if shown.index:
            before, narrator = shown.positions[shown.index - 1], self.studied.kind.parts.narrator
            name, move = (
                self.board.names[before.to_act or 0],
                narrator.move_text(before, shown.position),
            )
            announce(self, tr("{name}: {move}").format(name=name, move=move))

    # Other moves.

    def _try(self, move: Move) -> None:
        try:
            self.line.try_move(move)
        except IllegalMove as refusal:
            self._refuse(refusal_text(refusal.reason))
            return
        if self.move_input and self.move_input.isAncestorOf(self.focusWidget()):
            self.setFocus()  # so that the arrows step again
        self.playback.line = self.line
        self.playback.stop()

    def _refuse(self, reason: str) -> None:
        self.card.tell_refusal(reason, self.line)
        announce(self, self.card.spoken)

    def _try_again(self) -> None:
        if self.line.branch == self.line.index:
            self.line.return_to_game()
        self._follows_review, self._trying_again = False, True
        self._show()
        if self.move_input:
            self.move_input.setFocus()

    def _step_in(self) -> None:
        """Plays the move that was tried, or else the coach's."""
        if self.line.next_move is None and self.findings:
            self.line.try_move(self.findings.decision.turn.move)
        self.playback.forward()

    def _leave_line(self) -> None:
        if not (self._showing_why or self._trying_again):
            self.line.return_to_game()
        self.playback.line = self.line
        self.playback.stop()

    def _show_why(self) -> None:
        """Plays out a likely line, by turns after the selected move and after the best one."""
        if not self.findings:
            return
        decision, shown = self.findings.decision, self.playback.line
        move, best = decision.turn.move, decision.verdict.best.move
        if self._showing_why and shown.positions[1].moves[-1] == move:
            move = best

        def play_out(positions: list[Game]) -> None:
            self.playback.line = Line(positions, rounds=1)
            self.card.tell_why(decision, positions)
            self.choices.list.select_move(move)
            self.choices.show_likely_line(positions)
            self.playback.play()
            announce(self, self.card.spoken)

        self.playback.hold()
        self.tasks.run(
            partial(likely_line, decision.turn.view, move, self.record.players), play_out
        )

    # The review.

    def _to_turn(self, turn: int) -> None:
        self.line.return_to_game()
        self.playback.line = self.line
        self.playback.go_to(turn)

    def _mistakes_beyond(self, way: int) -> list[int]:
        """The turns of the later mistakes (`way` 1) or the earlier ones (-1), nearest first."""
        here = min(
            self.line.index, self.line.last if self.line.branch is None else self.line.branch
        )
        here_or_before = here - 0.5 * self.line.lifted
        turns = (made.turn.number for made in self.review.mistakes)
        return [turn for turn in turns if (turn - here_or_before) * way > 0][::way]

    def _to_mistake(self, way: int) -> None:
        if turns := self._mistakes_beyond(way):
            self._to_turn(turns[0])

    def _show_mistakes(self) -> None:
        for button, way in ((self.earlier_mistake, -1), (self.later_mistake, 1)):
            if button.hasFocus() and not self._mistakes_beyond(way):
                self.setFocus()
            button.setEnabled(bool(self._mistakes_beyond(way)))

    def _graded(self, decision: Decision) -> None:
        self.moves.show_grades(self._grades)
        self._show_mistakes()
        if len(self.review.decisions) == 1:
            self._follow_review_to(decision.turn.number)

    def _reviewed(self) -> None:
        if mistakes := self.review.mistakes:
            self._follow_review_to(
                max(mistakes, key=lambda made: made.verdict.given_away).turn.number
            )
        elif self.review.turns:
            self._follow_review_to(self.review.turns[0].number)
            if self._follows_review:
                self.panels.tabs.select("graph")  # the only tab that says there was no mistake

    def _follow_review_to(self, turn: int) -> None:
        if self._follows_review and turn != self.line.index:
            self.playback.go_to(turn)
            self._follows_review = True
