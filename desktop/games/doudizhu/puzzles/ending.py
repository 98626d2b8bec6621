"""Setting up an ending from anywhere, and asking for its solution."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QComboBox, QGridLayout, QScrollArea, QWidget

import ai
from ai.cancel import Cancel
from core import IllegalMove, ImpossibleGame, Reason
from core.doudizhu import DECK_COUNTS, SEATS, Game, Move, Play, count_ranks, from_position
from desktop.games.doudizhu.puzzles.words import too_hard_text
from desktop.games.doudizhu.routes import AtEnding, SetUpEnding
from desktop.games.doudizhu.study.board import CardsBoard
from desktop.games.doudizhu.study.move_input import Deck, RankField
from desktop.games.doudizhu.text import words
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.table import seating
from desktop.table.text.flaws import impossible_text
from desktop.table.text.refusals import refusal_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row


class Solution(NamedTuple):
    wins: list[Move]
    line: tuple[tuple[int, Move], ...] = ()  # best play by every seat, as far as it is known


def _solve(game: Game, cancel: Cancel) -> Iterator[Solution | str]:
    """Each is fuller than the last. A text says why there is none."""
    try:
        found = Solution([move for move, wins in ai.solve_open(game, cancel).items() if wins])
        yield found
        while game.to_act is not None:
            move = ai.best_open_move(game, cancel)
            yield (found := found._replace(line=(*found.line, (game.to_act, move))))
            game = game.play(move)
    except ai.TooHard:
        yield too_hard_text()
    except ai.Unavailable:
        yield seating.unavailable_text()


class SetUpPage(Page):
    """The player is seat A, and is to move."""

    solved = Signal()

    help_topic = "study"

    def __init__(self, shell: Shell, route: SetUpEnding, kind: GameKind) -> None:
        super().__init__(shell, route)
        self._kind, self._labels = kind, SeatLabels.lettered(SEATS, 0)
        self.game: Game | None = None
        self.solution: Solution | None = None
        self.set_heading(tr("Set up an ending"), kind.title())
        names = self._labels.names
        self.hands = [
            RankField(tr("Your hand"), tr("Click cards, or type them")),
            RankField(names[1], tr("Who plays after you")),
            RankField(names[2], tr("Empty, if only two play")),
        ]
        self.standing = RankField(tr("On the table"), tr("Empty, if you lead"))
        self._fields = [*self.hands, self.standing]
        self._field = self.hands[0]  # the one that the deck fills
        self.landlord, self.laid_by, self.deck = QComboBox(), QComboBox(), Deck()
        self.landlord.addItems(names)
        self.laid_by.addItems(names[1:])
        self.landlord.setAccessibleName(tr("Landlord"))
        self.laid_by.setAccessibleName(tr("Played by"))
        self.board = CardsBoard(self._labels, shell.settings)
        self.board.setMinimumHeight(150)
        self.verdict, self.detail = label(role="heading", wrap=True), label(wrap=True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.solve = Button(tr("Solve it"), self._solve, "brass", icon="target")
        self.stop = Button(tr("Stop"), self._show_position)
        self.play = Button(tr("Play it out"), self._play, icon="play")
        self._lay_out()

        if route.position:
            self._fill(route.position)
        for field in self._fields:
            field.textChanged.connect(self._show_position)
            field.returnPressed.connect(self._solve)
        for box in (self.landlord, self.laid_by):
            box.currentIndexChanged.connect(self._show_position)
        self.deck.picked.connect(lambda ranks: self._field.pick(ranks))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)
        self._show_position()

    def recreate(self) -> "SetUpPage":
        return SetUpPage(self.shell, SetUpEnding(self._kind.name, self.game), self._kind)

    def entered(self) -> None:
        self._field.setFocus()
        if self.game:
            self._solve()

    def _lay_out(self) -> None:
        form = QGridLayout()
        form.setSpacing(8)
        parts: list[QWidget] = [*self._fields, self.laid_by, self.landlord]
        for at, part in enumerate(parts):
            form.addWidget(label(part.accessibleName(), "term"), at, 0)
            form.addWidget(part, at, 1)
        actions = row(self.solve, self.stop, self.play)
        setting = column(form, self.deck, STRETCH, actions, margin=16)
        setting.setStretchFactor(self.deck, 100)
        self._reader = QScrollArea(widgetResizable=True)
        self._reader.setWidget(frame(column(self.verdict, self.detail, STRETCH, spacing=4)))
        answer = frame(column(self._reader, margin=(14, 10)), "paper")
        showing = column(frame(column(self.board, margin=8), "panel"), answer)
        halves = row(frame(setting, "panel"), showing, margin=(16, 12))
        for layout, shares in ((showing, (3, 2)), (halves, (1, 1))):
            for at, share in enumerate(shares):
                layout.setStretch(at, share)
        self.setLayout(halves)

    def _fill(self, game: Game) -> None:
        """Turned, so that the seat to act is the player's."""
        view = game.view(game.to_act or 0)
        for place, field in enumerate(self.hands[: game.seats]):
            field.pick(game.view((view.seat + place) % game.seats).hand)
        self.landlord.setCurrentIndex(((view.landlord or 0) - view.seat) % game.seats)
        if view.standing and view.standing_seat is not None:
            self.standing.pick(view.standing.ranks)
            self.laid_by.setCurrentIndex((view.standing_seat - view.seat) % game.seats - 1)

    def _focus_moved(self, _old: QWidget, new: QWidget) -> None:
        if isinstance(new, RankField) and new in self._fields:
            self._field = new
            self._show_deck()

    def _show_deck(self) -> None:
        others = (field for field in self._fields if field is not self._field)
        gone = count_ranks(rank for field in others for rank in field.ranks)
        supply = [max(total - n, 0) for total, n in zip(DECK_COUNTS, gone, strict=True)]
        self.deck.show_cards(supply, self._field.ranks)

    def _show_position(self) -> None:
        self.tasks.cancel()
        self.game = self.solution = None
        hands = [field.text().strip() for field in self.hands]
        hands, standing = hands if hands[-1] else hands[:-1], self.standing.text().strip()
        self.laid_by.setEnabled(bool(standing) and len(hands) == SEATS)
        by = self.laid_by.currentIndex() + 1 if self.laid_by.isEnabled() else None
        how = tr("Fill in two or three hands. Cards in no hand are out of play.")
        self._say(tr("Your move, with every hand face up"), how)
        try:
            if all(hands):
                self.game = from_position(hands, self.landlord.currentIndex(), 0, standing, by)
                self.board.show_position(self.game, all_up=True)
        except ImpossibleGame as flaw:
            self._say(tr("This position is not possible"), impossible_text(flaw))
        except IllegalMove as refusal:
            spelling = tr("Write cards as 3 to 10, J, Q, K, A and 2, and the jokers as B and R.")
            cause = refusal.reason
            said = spelling if cause is Reason.NOT_A_MOVE else refusal_text(cause)
            self._say(tr("This position is not possible"), said)
        self._show_deck()
        self._show_buttons(working=False)

    def _solve(self) -> None:
        if self.game:
            self._show_position()
            self._say(tr("Solving…"), tr("Large hands can take a minute."))
            self._show_buttons(working=True)
            self.tasks.stream(partial(_solve, self.game), self._show_solution, self._finish)
        announce(self, self._reader.accessibleName())

    def _show_solution(self, found: Solution | str) -> None:
        if isinstance(found, str):
            self._say(self.verdict.text() if self.solution else tr("No answer"), found)
            return
        self.solution, names = found, self._labels.names
        said = (tr("{name}: {move}").format(name=names[s], move=_spelt(m)) for s, m in found.line)
        line = tr("Best play: {moves}").format(moves=" · ".join(said)) if found.line else ""
        if found.wins:
            wins = " / ".join(map(_spelt, found.wins))
            self._say(tr("You win with: {moves}").format(moves=wins), line)
        else:
            self._say(tr("No move wins against the best defence"), line)
        self.board.point_out(found.line[0][1] if found.wins and found.line else None)

    def _finish(self) -> None:
        self._show_buttons(working=False)
        announce(self, self._reader.accessibleName())
        self.solved.emit()

    def _show_buttons(self, working: bool) -> None:
        shown, hidden = (self.stop, self.solve) if working else (self.solve, self.stop)
        self.solve.setEnabled(self.game is not None)
        self.play.setEnabled(self.game is not None and self._kind.has_coach)
        shown.show()
        if hidden.hasFocus():
            shown.setFocus()
        hidden.hide()

    def _say(self, verdict: str, detail: str) -> None:
        self.board.point_out(None)
        self.verdict.setText(verdict)
        self.detail.setText(detail)
        self._reader.setAccessibleName(f"{verdict}. {detail}")

    def _play(self) -> None:
        if self.game:
            self.shell.go(AtEnding(self._kind.name, self.game))


def _spelt(move: Move) -> str:
    """Card by card, since a shape's name leaves out its spare cards."""
    if not isinstance(move, Play):
        return words.move_text(move)
    return "\N{NO-BREAK SPACE}".join(map(words.index_text, reversed(move.ranks)))
