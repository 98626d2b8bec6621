"""Two lines of play from one position, to flip between: what Show me both and Compare share."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.screens.study.line import Line
from desktop.screens.study.panels.playback import Playback
from desktop.screens.study.panels.spread import spread
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route
from desktop.ui.i18n import tr
from desktop.ui.widgets import Segmented, announce, column, frame, label, restyle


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
        self.board = kind.parts.board(sides[0].labels, shell.settings)
        self.playback = Playback(sides[0].line)
        names = {str(at): side.name for at, side in enumerate(sides)}
        self.flipper = Segmented(names, "0", tr("Which line"))
        self.endings = [(label(side.name, "term", wrap=True), label(wrap=True)) for side in sides]
        self.playback.moved.connect(self.show_position)
        self.flipper.chosen.connect(self._flipped)

    @property
    def shown(self) -> int:
        """Which of the `sides` is on the board."""
        return int(self.flipper.value)

    @property
    def side(self) -> Side:
        return self.sides[self.shown]

    @property
    def all_up(self) -> bool:
        return True

    def lay_out(self, heading: QWidget, beside: QWidget) -> None:
        endings = QGridLayout()
        endings.setHorizontalSpacing(14)
        for at, (side, (name, ending)) in enumerate(zip(self.sides, self.endings, strict=True)):
            ending.setText(side.ending)
            endings.addWidget(name, at, 0)
            endings.addWidget(ending, at, 1)
        endings.setColumnStretch(0, 1)
        endings.setColumnStretch(1, 2)
        strip = frame(column(endings, self.playback, spacing=8, margin=(14, 10)), "panel")
        right = column(self.flipper, beside, spacing=8)
        right.setStretchFactor(beside, 1)
        self.setLayout(spread(heading, self.board, strip, frame(right)))
        self.flipper.setHidden(len(self.sides) == 1)

    def left(self) -> None:
        self.playback.hold()

    def flip(self) -> None:
        self.flipper.select(str((self.shown + 1) % len(self.sides)))

    def show_side(self) -> None:
        raise NotImplementedError

    def turned_to(self, line: Line) -> None:
        """The playback has just been given another line."""
        self.playback.stop()

    def show_position(self) -> None:
        _, line, labels, _ = self.side
        self.board.set_labels(labels)
        self.board.show_position(line.position, all_up=self.all_up, deciding=not line.lifted)
        self.board.point_out(line.next_move)
        for at, (name, _) in enumerate(self.endings):
            restyle(name, tone="brass" if at == self.shown else "")
        self.show_side()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_S:
            announce(self, self.board.accessibleDescription())
        elif event.key() not in (Qt.Key.Key_F, Qt.Key.Key_W):
            event.setAccepted(self.playback.take_key(event))
        elif not event.isAutoRepeat():
            self.flip()

    def _flipped(self) -> None:
        self.playback.line = self.side.line
        self.turned_to(self.side.line)
