"""The controls that move through a line of play."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSlider, QWidget

from desktop.screens.study.line import Line
from desktop.ui import art, theme
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, restyle, row

BEAT, REVEAL_BEAT = 900, 2400  # milliseconds on each position while it plays


class Playback(QWidget):
    moved = Signal()  # also when playing starts or stops

    def __init__(self, line: Line, turn_up_text: str) -> None:
        super().__init__()
        self.line = line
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
        self.all_up = Button("", icon="eye", name=turn_up_text, repeats=True)
        self.all_up.setCheckable(True)
        self.all_up.toggled.connect(self._turn_up)
        self.controls = row(*self.buttons.values(), self.slider, self.all_up, spacing=4)
        self.controls.setStretchFactor(self.slider, 1)
        self.setLayout(self.controls)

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

    def hideEvent(self, event: QHideEvent) -> None:
        self.hold()

    def _scrub(self, index: int) -> None:
        if index != self.line.index:
            self.go_to(index)

    def _play_on(self) -> None:
        self.line.forward()
        if self.line.index < self.line.last:
            self._timer.start(REVEAL_BEAT if self.line.lifted else BEAT)
        self._show()

    def _turn_up(self, on: bool) -> None:
        restyle(self.all_up, kind="brass" if on else "quiet")
        self.all_up.setIcon(art.icon("eye", theme.INK if on else theme.IVORY))
        self.moved.emit()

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
