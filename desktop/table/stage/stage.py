"""A scaled area with sprites between its backdrop and its widgets.

Whoever uses it describes whole frames, and the stage animates the difference. Every animation
ends on a frame, so hurrying, resizing or leaving can always jump straight to a clean table.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QLabel, QWidget

from desktop.table.stage.layer import Frame as Frame
from desktop.table.stage.layer import Layer
from desktop.ui.scaled_area import Backdrop, ScaledArea

BACKDROP_Z = -1000


@dataclass(frozen=True)
class Beat:
    """One step of an animation: move to `frame`, then hold it. Times are in milliseconds."""

    frame: Frame
    duration: int = 260
    hold: int = 0
    sound: str = ""
    on_start: Callable[[], object] | None = None  # called as it begins, unless it is hurried past


class _Shield(QWidget):
    """Covers the stage during an animation, so that the click that hurries it does nothing else."""

    clicked = Signal()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored, so that a move made with a double click does not skip its own animation."""


class Stage(ScaledArea):
    sounded = Signal(str)

    def __init__(self, backdrop: Backdrop) -> None:
        super().__init__()
        self.pace = 1.0
        self._paint_backdrop = backdrop
        self._labels: dict[Hashable, QLabel] = {}
        self._beats: deque[Beat] = deque()
        self._then: Callable[[], None] | None = None

        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._backdrop = self._scene.addPixmap(QPixmap())
        self._backdrop.setZValue(BACKDROP_Z)
        self._backdrop.setShapeMode(self._backdrop.ShapeMode.BoundingRectShape)
        self._view = QGraphicsView(self._scene, self)
        self._view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._view.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._play, self._overlay = Layer(self._scene), Layer(self._scene)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._next_beat)
        self._shield = _Shield(self)
        self._shield.clicked.connect(self.hurry)
        self._shield.hide()

    @property
    def performing(self) -> bool:
        return self._then is not None

    @property
    def frame(self) -> Frame:
        return self._play.frame

    @property
    def overlay(self) -> Frame:
        return self._overlay.frame

    def arrange(self, frame: Frame, duration: int = 0) -> int:
        """Moves to `frame` without holding up input, and returns the milliseconds that it takes."""
        if self._drawn_for is None:
            self._play.frame = frame
            return 0
        self._play.arrange(frame, self.scaling, duration, self.pace)
        self._label_sprites()
        return self._play.motion.duration()

    def show_overlay(self, frame: Frame, duration: int = 0) -> None:
        """Shows `frame` on a second layer, which the beats leave alone: faces and remarks."""
        self._overlay.arrange(frame, self.scaling, duration, self.pace)

    def perform(self, beats: Iterable[Beat], then: Callable[[], None]) -> None:
        """Plays `beats` in turn. `then` is called once they end or are hurried."""
        self._beats, self._then = deque(beats), then
        self._shield.raise_()
        self._shield.show()
        self._next_beat() if self.pace else self.hurry()

    def hurry(self) -> None:
        then = self._then
        # Of the sounds skipped, the last is the one that tells how things ended.
        sounds = [beat.sound for beat in self._beats if beat.sound]
        self.stop()
        if sounds:
            self.sounded.emit(sounds[-1])
        if then:
            then()

    def stop(self) -> None:
        """Jumps to the last frame, and forgets what was to follow."""
        self._timer.stop()
        self._shield.hide()
        self.arrange(self._beats[-1].frame if self._beats else self.frame)
        self._beats.clear()
        self._then = None

    def set_backdrop(self, backdrop: Backdrop) -> None:
        self._paint_backdrop = backdrop
        if self._drawn_for:
            self._backdrop.setPixmap(self._render(backdrop))

    def _rescaled(self) -> None:
        for layer in (self._view, self._shield):
            layer.setGeometry(self.rect())
        self._scene.setSceneRect(self.rect())
        self._backdrop.setPixmap(self._render(self._paint_backdrop))
        self.arrange(self.frame)
        self.show_overlay(self.overlay)

    def _next_beat(self) -> None:
        if not self._beats:
            self.hurry()
            return
        beat = self._beats.popleft()
        if beat.sound:
            self.sounded.emit(beat.sound)
        if beat.on_start:
            beat.on_start()
        self._timer.start(self.arrange(beat.frame, beat.duration) + round(beat.hold * self.pace))

    def _label_sprites(self) -> None:
        """Screen readers can't see into a scene, so an empty label stands over each named pose."""
        named = {key: pose for key, pose in self.frame.items() if pose.label}
        for key in self._labels.keys() - named.keys():
            self._labels[key].hide()
            self._labels.pop(key).deleteLater()
        for key, pose in named.items():
            if key not in self._labels:
                self._labels[key] = QLabel(self)
                self._labels[key].setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
                self._labels[key].show()
            self._labels[key].setAccessibleName(pose.label)
            self._labels[key].setGeometry(self.scaling.rect(pose.rect).toRect())
