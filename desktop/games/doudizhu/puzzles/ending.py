"""Setting up an ending from anywhere, solving it, and following it move by move."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QComboBox, QGridLayout, QScrollArea, QWidget

import ai
from ai.cancel import Cancel
from core import IllegalMove, ImpossibleGame
from core.doudizhu import (
    DECK_COUNTS,
    SEATS,
    Game,
    Move,
    Play,
    count_ranks,
    from_position,
    parse_ranks,
    write_ranks,
)
from core.notation import read_sheet
from desktop.games.doudizhu.puzzles.words import too_hard_text
from desktop.games.doudizhu.routes import AtEnding, SetUpEnding
from desktop.games.doudizhu.study.board import CardsBoard
from desktop.games.doudizhu.study.move_input import CardsMoveInput, Deck, RankField
from desktop.games.doudizhu.text import words
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.records import spoilers
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.table import seating
from desktop.table.text.flaws import impossible_text, unread_cards_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row


class Solution(NamedTuple):
    wins: list[Move]
    line: tuple[tuple[int, Move], ...] = ()  # best play by every seat, as far as it is known


def _solve(game: Game, cancel: Cancel) -> Iterator[Solution | str]:
    """Yields the solution as its line grows, or a sentence that says why there is none."""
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
    """The player is seat A, and moves first. After that they may make every seat's moves."""

    solved = Signal()

    help_topic = "study"

    def __init__(self, shell: Shell, route: SetUpEnding, kind: GameKind) -> None:
        super().__init__(shell, route)
        self._kind, self._labels = kind, SeatLabels.lettered(SEATS, 0)
        self._line: list[Game] = []  # the ending as it was set up, then after each move made here
        self.solution: Solution | None = None
        self.set_heading(tr("Set up an ending"), kind.title())
        self._names = names = self._labels.names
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
        self.move_input = CardsMoveInput(self.board, tr("Play", "cards"))
        self.best = Button(tr("Make the best move"), self._make_best, size="small", repeats=True)
        self.take_back = Button(tr("Take back"), self._take_back, size="small", repeats=True)
        self.play = Button(tr("Play it out"), self._play, icon="play")
        self._lay_out()

        if route.position:
            self._fill(route.position)
        for field in self._fields:
            field.textChanged.connect(self._set_up)
            field.returnPressed.connect(self._solve)
        for box in (self.landlord, self.laid_by):
            box.currentIndexChanged.connect(self._set_up)
        self.deck.picked.connect(lambda ranks: self._field.pick(ranks))
        self.move_input.made.connect(self._make)
        self.move_input.refused.connect(self._refuse)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)
        self._set_up()

    @property
    def game(self) -> Game | None:
        """The position on the board."""
        return self._line[-1] if self._line else None

    def recreate(self) -> "SetUpPage":
        start = self._line[0] if self._line else None
        page = SetUpPage(self.shell, SetUpEnding(self._kind.name, start), self._kind)
        page._line = self._line if page._line else []
        return page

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
        steps = row(self.take_back, STRETCH, self.best)
        table = column(self.board, self.move_input, steps, spacing=6, margin=8)
        table.setStretchFactor(self.board, 1)
        showing = column(frame(table, "panel"), answer)
        halves = row(frame(setting, "panel"), showing, margin=(16, 12))
        for layout, shares in ((showing, (7, 3)), (halves, (1, 1))):
            for at, share in enumerate(shares):
                layout.setStretch(at, share)
        self.setLayout(halves)

    def _fill(self, game: Game) -> None:
        """Fills the form from a position, with the seat to act as the player's."""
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

    def _set_up(self) -> None:
        self._line, fault = [], ""
        try:
            self._line = [game] if (game := self._read_fields()) else []
        except ImpossibleGame as flaw:
            fault = impossible_text(flaw)
        except IllegalMove as refusal:
            fault = unread_cards_text(refusal)
        self._show_deck()
        self._show_position()
        if fault:
            self._say(tr("This position can’t be set up"), fault)

    def _read_fields(self) -> Game | None:
        """None until two hands are filled in."""
        typed = " / ".join(write_ranks(field.ranks) for field in self.hands)
        spoilers.check(self.shell.store, read_sheet(f"hands: {typed}"))
        *hands, standing = (write_ranks(parse_ranks(field.text())) for field in self._fields)
        hands = hands if hands[-1] else hands[:-1]
        self.laid_by.setEnabled(bool(standing) and len(hands) == SEATS)
        by = self.laid_by.currentIndex() + 1 if self.laid_by.isEnabled() else None
        landlord = self.landlord.currentIndex()
        return from_position(hands, landlord, 0, standing, by) if all(hands) else None

    def _show_position(self) -> None:
        self.tasks.cancel()
        game, self.solution = self.game, None
        if game:
            self.board.show_position(game, 0, all_up=True)
        else:
            self.board.clear()
        self.move_input.show_view(
            game.view(game.to_act) if game and game.to_act is not None else None
        )
        self._show_buttons(working=False)
        if game is None or not game.moves:
            how = tr("Fill in two or three hands. Cards in no hand are out of play.")
            self._say(tr("Your move, with every hand face up"), how)
        elif game.to_act is None:
            won = game.scores[0] > 0
            self._say(tr("You win!") if won else tr("The other side went out first."), "")
        else:
            self._say(tr("Next to move: {name}").format(name=self._names[game.to_act]), "")

    def _solve(self) -> None:
        if game := self.game:
            self._show_position()
            if game.to_act is not None:
                self._say(tr("Solving…"), tr("Large hands can take a minute."))
                self._show_buttons(working=True)
                self.tasks.stream(partial(_solve, game), self._show_solution, self._finish)
        announce(self, self._reader.accessibleName())

    def _show_solution(self, found: Solution | str) -> None:
        if isinstance(found, str):
            self._say(self.verdict.text() if self.solution else tr("No answer"), found)
            return
        self.solution, names = found, self._names
        said = (tr("{name}: {move}").format(name=names[s], move=_spelt(m)) for s, m in found.line)
        line = tr("Best play: {moves}").format(moves=" · ".join(said)) if found.line else ""
        self._say(self._verdict_text(found.wins), line)
        self.best.setEnabled(bool(found.line))
        if not self.move_input.field.text():
            self.board.point_out(found.line[0][1] if found.wins and found.line else None)

    def _verdict_text(self, wins: list[Move]) -> str:
        assert self.game and self.game.to_act is not None
        seat, moves = self.game.to_act, " / ".join(map(_spelt, wins))
        if wins and seat == 0:
            return tr("You win with: {moves}").format(moves=moves)
        if wins:
            return tr("{name} wins with: {moves}").format(name=self._names[seat], moves=moves)
        if seat in (0, self.game.view(0).partner):
            return tr("No move wins against the best defence")
        return tr("You win, whatever {name} plays. Make their move.").format(name=self._names[seat])

    def _make(self, move: Move) -> None:
        try:
            self._line.append(self._line[-1].play(move))
        except IllegalMove as refusal:
            self._refuse(impossible_text(ImpossibleGame(refusal.reason)))
        else:
            self._solve()
            self.move_input.setFocus()

    def _make_best(self) -> None:
        if self.solution and self.solution.line:
            self._make(self.solution.line[0][1])

    def _take_back(self) -> None:
        if self._line[1:]:
            self._line.pop()
            self._solve()
            self.move_input.setFocus()

    def _refuse(self, reason: str) -> None:
        self._say(tr("That can’t be played"), reason)
        announce(self, self._reader.accessibleName())

    def _finish(self) -> None:
        self._show_buttons(working=False)
        announce(self, self._reader.accessibleName())
        self.solved.emit()

    def _show_buttons(self, working: bool) -> None:
        shown, hidden = (self.stop, self.solve) if working else (self.solve, self.stop)
        playable = self.game is not None and self.game.to_act is not None
        self.solve.setEnabled(playable)
        self.play.setEnabled(playable and self._kind.has_coach)
        self.best.setEnabled(bool(self.solution and self.solution.line))
        self.take_back.setEnabled(len(self._line) > 1)
        shown.show()
        if hidden.hasFocus():
            shown.setFocus()
        hidden.hide()

    def _say(self, verdict: str, detail: str) -> None:
        if not self.move_input.field.text():
            self.board.point_out(None)
        self.verdict.setText(verdict)
        self.detail.setText(detail)
        self._reader.setAccessibleName(f"{verdict}. {detail}")

    def _play(self) -> None:
        """From the player's latest turn."""
        if own_turns := [game for game in self._line if game.to_act == 0]:
            self.shell.go(AtEnding(self._kind.name, own_turns[-1]))


def _spelt(move: Move) -> str:
    """Card by card, since a shape's name leaves out its spare cards."""
    if not isinstance(move, Play):
        return words.move_text(move)
    return "\N{NO-BREAK SPACE}".join(map(words.index_text, reversed(move.ranks)))
