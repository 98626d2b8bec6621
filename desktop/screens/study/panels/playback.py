"""The controls that move through a line of play."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSlider, QWidget

from desktop.screens.study.line import Line
from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, row

BEAT, REVEAL_BEAT = 900, 2400  # milliseconds on each position while it plays
KEYS: dict[int, str] = {
    Qt.Key.Key_Home: "first",
    Qt.Key.Key_Left: "back",
    Qt.Key.Key_Space: "play",
    Qt.Key.Key_Right: "next",
    Qt.Key.Key_End: "last",
}


class Playback(QWidget):
    moved = Signal()  # also when playing starts or stops

    def __init__(self, line: Line) -> None:
        super().__init__()
        self.line = line
        self.pause_at: int | None = None  # a position at which playing stops by itself
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self.buttons = {
            icon: Button("", action, icon=icon, name=name, repeats=True)
            for icon, name, action in (
                ("first", tr("First move"), lambda: self.go_to(0)),
                ("back", tr("Previous move"), self.back),
                ("play", tr("Play", "a replay"), self.toggle_play),
                ("next", tr("Next move"), self.forward),
                ("last", tr("Last move"), self.go_to_end),
            )
        }
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Turn"))
        self.slider.valueChanged.connect(self._scrub)
        self.setLayout(layout := row(*self.buttons.values(), self.slider, spacing=4))
        layout.setStretchFactor(self.slider, 1)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def go_to(self, index: int) -> None:
        self.line.go_to(index)
        self.stop()

    def go_to_end(self) -> None:
        self.line.go_to(self.line.last, lifted=True)
        self.stop()

    def forward(self) -> None:
        self.line.forward()
        self.stop()

    def back(self) -> None:
        self.line.back()
        self.stop()

    def play(self) -> None:
        self._timer.start(BEAT)
        self._show()

    def stop(self) -> None:
        self._timer.stop()
        self._show()

    def toggle_play(self) -> None:
        if self.playing:
            self.stop()
        elif self.line.index < self.line.last:
            self._play_on()
        else:
            self.line.go_to(0)
            self.play()

    def hold(self) -> None:
        """Stops playing, without a signal."""
        self._timer.stop()
        self._show_controls()

    def take_key(self, event: QKeyEvent) -> bool:
        """Acts on a key that its page was given, and says whether it is one of the playback's."""
        button = KEYS.get(event.key())
        if button and not (button == "play" and event.isAutoRepeat()):
            self.buttons[button].click()
        return bool(button)

    def _scrub(self, index: int) -> None:
        if index != self.line.index:
            self.go_to(index)

    def _play_on(self) -> None:
        self.line.forward()
        if self.line.index not in (self.pause_at, self.line.last):
            self._timer.start(REVEAL_BEAT if self.line.lifted else BEAT)
        self._show()

    def _show(self) -> None:
        self._show_controls()
        self.moved.emit()

    def _show_controls(self) -> None:
        self.slider.blockSignals(True)
        self.slider.setRange(0, self.line.last)
        self.slider.setValue(self.line.index)
        self.slider.blockSignals(False)
        button, name = self.buttons["play"], tr("Pause") if self.playing else tr("Play", "a replay")
        button.setIcon(art.icon("pause" if self.playing else "play"))
        button.setAccessibleName(name)
        button.setToolTip(name)
