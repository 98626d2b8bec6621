"""A board with the controls to move through a game."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSlider, QWidget

from core import Game
from desktop.games import GAMES
from desktop.records import PLAYER, Record
from desktop.shell.settings import Settings
from desktop.ui import art, theme
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, announce, column, label, restyle, row

Key = Qt.Key
BEAT, REVEAL_BEAT = 900, 2400  # milliseconds on each position while it plays
ROOM_FOR_COUNTER = 490  # pixels


class Player(QWidget):
    """`positions[index]` is on the board: the game after `index` moves.

    With `deciding`, the player's own turns show a new round's dice, not the call before it.
    """

    moved = Signal(int)

    def __init__(
        self,
        record: Record,
        settings: Settings,
        player_name: str = "",
        *,
        deciding: bool = False,
    ) -> None:
        super().__init__()
        kind = GAMES[record.slot.game]
        self.narrator = kind.parts.narrator
        self.board = kind.parts.board(kind.company(record.replay(), player_name), settings)
        self.positions: list[Game] = []
        self.index = 0
        self._deciding = deciding
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self.buttons = {
            icon: Button("", action, icon=icon, name=name, repeats=True)
            for icon, name, action in (
                ("first", tr("First move"), lambda: self.go_to(0)),
                ("back", tr("Previous move"), lambda: self.go_to(self.index - 1)),
                ("play", tr("Play", "a replay"), self.toggle_play),
                ("next", tr("Next move"), lambda: self.go_to(self.index + 1)),
                ("last", tr("Last move"), lambda: self.go_to(self.last)),
            )
        }
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Turn"))
        self.slider.valueChanged.connect(self._scrub)
        self.counter = label(role="small")
        self.counter.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.all_up = Button("", icon="eye", name=self.narrator.turn_up_text(), repeats=True)
        self.all_up.setCheckable(True)
        self.all_up.toggled.connect(self._turn_up)
        self.controls = row(
            *self.buttons.values(), self.slider, self.counter, self.all_up, spacing=6
        )
        self.controls.insertSpacing(len(self.buttons), 6)
        self.controls.setStretchFactor(self.slider, 1)
        self.setLayout(column(self.board, self.controls, spacing=6))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Replay"))
        self.load(record)

    @property
    def position(self) -> Game:
        return self.positions[self.index]

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def _at_decision(self) -> bool:
        return self._deciding and self.position.to_act == PLAYER

    def load(self, record: Record) -> None:
        """Another record of the same game, from its deal."""
        self.positions = record.positions()
        self.go_to(0)
        self.slider.setRange(0, self.last)
        # As wide as it will get, so that the slider stays still under the pointer.
        self.counter.ensurePolished()
        widest = self.counter.fontMetrics().horizontalAdvance(self._turn_text(self.last))
        self.counter.setMinimumWidth(widest + 8)

    def go_to(self, index: int) -> None:
        self._timer.stop()
        self._move(index)

    def toggle_play(self) -> None:
        if self.playing:
            self._timer.stop()
        else:
            self._timer.start(BEAT)
            self._move(0) if self.index == self.last else self._play_on()
        self._show_play_button()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Key.Key_Left: self.index - 1,
            Key.Key_Right: self.index + 1,
            Key.Key_Home: 0,
            Key.Key_End: self.last,
        }
        if event.key() in steps:
            self.go_to(steps[event.key()])
        elif event.key() == Key.Key_U:
            self.all_up.toggle()
        elif event.key() == Key.Key_S:
            announce(self, self.board.accessibleDescription())
        elif event.key() != Key.Key_Space:
            event.ignore()
        elif not event.isAutoRepeat():
            self.toggle_play()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.counter.setVisible(self.width() >= ROOM_FOR_COUNTER)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.playing:
            self.toggle_play()

    def _scrub(self, index: int) -> None:
        if index != self.index:
            self.go_to(index)

    def _play_on(self) -> None:
        index = self.index + 1
        if index < self.last:
            self._timer.start(REVEAL_BEAT if self.positions[index].reveal else BEAT)
        else:
            self._timer.stop()
        self._move(index)

    def _move(self, index: int) -> None:
        self.index = min(max(index, 0), self.last)
        self.slider.setValue(self.index)
        turn = min(
            self.index + self._deciding, self.last
        )  # the one to be made, or the one just made
        self.counter.setText(self._turn_text(turn) if turn else tr("The deal"))
        self._show_board()
        self._show_play_button()
        if self.index and not self._at_decision:
            before = self.positions[self.index - 1]
            name = self.board.names[before.to_act or 0]
            move = self.narrator.move_text(before, self.position)
            announce(self, tr("{name}: {move}").format(name=name, move=move))
        self.moved.emit(self.index)

    def _turn_text(self, index: int) -> str:
        return tr("Turn {turn} of {turns}").format(turn=index, turns=self.last)

    def _turn_up(self, on: bool) -> None:
        restyle(self.all_up, kind="brass" if on else "quiet")
        self.all_up.setIcon(art.icon("eye", theme.INK if on else theme.IVORY))
        self._show_board()

    def _show_board(self) -> None:
        all_up = self.all_up.isChecked()
        self.board.show_position(self.position, all_up=all_up, deciding=self._at_decision)

    def _show_play_button(self) -> None:
        button, name = self.buttons["play"], tr("Pause") if self.playing else tr("Play", "a replay")
        button.setIcon(art.icon("pause" if self.playing else "play"))
        button.setAccessibleName(name)
        button.setToolTip(name)
