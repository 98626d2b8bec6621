"""Clicking in a round that was played elsewhere."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox

from core import Move
from core.dice import DICE_PER_CUP, SEATS, Game, HouseRules
from core.dice.moves import MOST_SEATS
from core.seat_names import SEAT_LETTERS
from core.starts import rounds_given
from desktop.games.dice.study.board import DiceBoard
from desktop.games.dice.study.move_input import ALL_FACES, DiceMoveInput, face_button
from desktop.games.dice.text import words
from desktop.parts.seat_labels import SeatLabels, own_seat
from desktop.parts.study import GameEntry
from desktop.shell.settings import Settings
from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.picture import paint_rounded
from desktop.ui.switch import Switch
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row

DIE = 44


class DiceGameEntry(GameEntry):
    """It asks for the player's cup and the size of the others, who opened, and then each move."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._game: Game | None = None
        self._cup: list[int] = []
        self.board, self.move_input = (
            DiceBoard(SeatLabels.lettered(SEATS, 0), settings),
            DiceMoveInput(),
        )
        self.prompt = label(role="strong", wrap=True)
        self.faces = {face: face_button(face, self._add_die, 36) for face in ALL_FACES}
        self.erase = Button("", self._drop_die, icon="back", name=tr("Remove a die"), repeats=True)
        self._shown_cup = Drawing("", self._paint_cup)
        self._shown_cup.setMinimumHeight(DIE + 4)
        self.counts = [self._count_box(seat) for seat in range(1, MOST_SEATS)]
        self.ones = QComboBox()
        self.ones.setAccessibleName(tr("Ones"))
        for key, text in {
            "wild": tr("Ones are wild"),
            "biddable": tr("Ones are wild, and may be bid"),
            "plain": tr("Ones are plain"),
        }.items():
            self.ones.addItem(text, key)
        self.exact, self.one_die = Switch(tr("Exact call")), Switch(tr("One-die round"))
        self.done = Button(tr("Next", "a step"), self._take_cups, "brass", size="small")
        self.openers = [
            Button("", partial(self._take_opener, letter), size="small")
            for letter in SEAT_LETTERS[:MOST_SEATS]
        ]
        boxes = (
            column(label(letter, "caps"), count, spacing=2)
            for letter, count in zip(SEAT_LETTERS[1:], self.counts, strict=False)
        )
        self._opening = frame(
            column(
                label(tr("Your dice in this round"), "strong"),
                row(*self.faces.values(), self.erase, STRETCH, spacing=6),
                self._shown_cup,
                label(tr("The dice in each other cup, in turn order"), "strong", wrap=True),
                row(*boxes, spacing=6),
                row(self.exact, self.one_die, STRETCH),
                row(self.ones, STRETCH, self.done),
                STRETCH,
            )
        )
        self._beginning = frame(row(*self.openers, spacing=6))
        layout = column(
            self._opening, self.board, self.prompt, self._beginning, self.move_input, spacing=6
        )
        self.setLayout(layout)
        self.move_input.made.connect(self._take_move)
        self._show_cup()

    def show_game(self, game: Game | None, facts: set[str], names: tuple[str, ...]) -> None:
        self._game = game
        beginning = bool(game and not (game.moves or facts & {"turn", "seed"}))
        self._opening.setVisible(game is None)
        self._beginning.setVisible(beginning)
        self.move_input.setVisible(bool(game) and not beginning)
        for part in (self.board, self.prompt):
            part.setVisible(game is not None)
        self.setFocusProxy(
            self.openers[0] if beginning else self.move_input if game else self.faces[1]
        )
        if game is None:
            return
        self.board.set_labels(SeatLabels.lettered(game.seats, own_seat(game)))
        # After a call, play goes on only if a later `cups:` line gave the next round.
        thrown_again = game.to_act is not None and game.round <= (rounds_given(game.start) or 0)
        self.board.show_position(game, own_seat(game), all_up=True, deciding=thrown_again)
        for seat, button in enumerate(self.openers):
            button.setVisible(seat < game.seats and bool(game.counts[seat]))
            button.setText(names[seat] if seat < game.seats else "")
        seat_to_act = None if game.reveal and not thrown_again else game.to_act
        self.move_input.show_view(game.view(game.to_act or 0))
        if beginning:
            self.prompt.setText(tr("Who bid first?"))
        elif seat_to_act is None:
            self.move_input.show_view(None)
            self.prompt.setText(tr("The round is over."))
        else:
            self.prompt.setText(tr("Next to move: {name}").format(name=names[seat_to_act]))
        announce(self, self.prompt.text())

    def _count_box(self, seat: int) -> QComboBox:
        count = QComboBox()
        count.addItems([tr("Nobody"), *map(str, range(1, DICE_PER_CUP + 1))])
        count.setCurrentIndex(DICE_PER_CUP if seat < SEATS else 0)
        count.setAccessibleName(tr("Player {letter}").format(letter=SEAT_LETTERS[seat]))
        return count

    def _add_die(self, face: int) -> None:
        self._cup = [*self._cup, face][:DICE_PER_CUP]
        self._show_cup()

    def _drop_die(self) -> None:
        self._cup = self._cup[:-1]
        self._show_cup()

    def _show_cup(self) -> None:
        said = words.cup_text(tr("You"), tuple(self._cup))
        self._shown_cup.setAccessibleName(said)
        self._shown_cup.update()
        self.done.setEnabled(bool(self._cup))
        announce(self, said)

    def _paint_cup(self, painter: QPainter, rect: QRectF) -> None:
        for i in range(DICE_PER_CUP):
            place = box(2 + DIE / 2 + i * (DIE + 8), rect.center().y(), DIE)
            if i < len(self._cup):
                art.paint_face(painter, place, self._cup[i])
            else:
                paint_rounded(painter, place, 9, None, theme.LINE)

    def _take_cups(self) -> None:
        others = ["?" * count.currentIndex() for count in self.counts if count.currentIndex()]
        cups = " / ".join(["".join(map(str, self._cup)), *others])
        rules = HouseRules(
            ones=self.ones.currentData(),
            exact_call=self.exact.isChecked(),
            one_die_round=self.one_die.isChecked(),
        )
        lines = [] if rules == HouseRules() else [f"rules: {rules}"]
        self.wrote.emit("\n".join([*lines, f"cups: {cups}"]))

    def _take_opener(self, letter: str) -> None:
        one_die = self.one_die.isChecked() and self._game and self._game.rules.one_die_round
        self.wrote.emit(f"turn: {letter}" + ("\nround: one die" if one_die else ""))

    def _take_move(self, move: Move) -> None:
        if self._game and self._game.to_act is not None:
            self.wrote.emit(f"{SEAT_LETTERS[self._game.to_act]}: {move}")
