"""Two lines of play from one position, to flip between: what Show me both and Compare share."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.screens.study.line import Line
from desktop.screens.study.panels.playback import Playback
from desktop.screens.study.panels.spread import spread
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route
from desktop.ui.widgets import Item, announce, column, frame


class Side(NamedTuple):
    name: str
    line: Line
    labels: SeatLabels
    ending: str  # how it turns out


class TwoLinesPage(Page):
    """A subclass calls `lay_out`, and says what stands beside the board in `show_side`."""

    help_topic = "study"

    def __init__(self, shell: Shell, route: Route, kind: GameKind, sides: Sequence[Side]) -> None:
        super().__init__(shell, route)
        self.kind, self.sides = kind, sides
        self.shown = 0  # which of the sides is on the board
        self.board = kind.parts.board(sides[0].labels, shell.settings)
        self.playback = Playback(sides[0].line)
        self.playback.moved.connect(self.show_position)

    @property
    def side(self) -> Side:
        return self.sides[self.shown]

    @property
    def all_up(self) -> bool:
        return True

    def lay_out(self, heading: QLayout, below: QLayout | None, beside: QLayout) -> None:
        rows: list[Item] = [self.playback] if below is None else [below, self.playback]
        strip = frame(column(*rows, spacing=8, margin=(14, 10)), "panel")
        self.setLayout(spread(frame(heading), self.board, strip, frame(beside)))

    def left(self) -> None:
        self.playback.hold()

    def flip(self) -> None:
        if len(self.sides) > 1:
            self.shown = 1 - self.shown
            self.playback.line = self.side.line
            self.flipped()

    def flipped(self) -> None:
        """Must play or stop the playback, which has just been given the other line."""
        raise NotImplementedError

    def show_side(self) -> None:
        raise NotImplementedError

    def show_position(self) -> None:
        _, line, labels, _ = self.side
        self.board.set_labels(labels)
        self.board.show_position(line.position, all_up=self.all_up, deciding=not line.lifted)
        self.board.point_out(line.next_move)
        self.show_side()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_S:
            announce(self, self.board.accessibleDescription())
        elif event.key() not in (Qt.Key.Key_F, Qt.Key.Key_W):
            event.setAccepted(self.playback.take_key(event))
        elif not event.isAutoRepeat():
            self.flip()
