"""One picture on the stage, and how it moves.

A sprite is a plain `QGraphicsWidget` holding a cached pixmap, moved by `QPropertyAnimation`.
No Python runs for a frame, so animation stays smooth while a bot holds the GIL.
"""

from dataclasses import dataclass

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QObject,
    QParallelAnimationGroup,
    QPropertyAnimation,
    QRectF,
    QSequentialAnimationGroup,
    Qt,
)
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScale, QGraphicsScene, QGraphicsWidget

from desktop.ui.picture import Picture
from desktop.ui.scaled_area import Scaling

Easing = QEasingCurve.Type
SWINGS = 6  # in one shake


@dataclass(frozen=True)
class Pose:
    """Where a picture stands, by its middle, in stage units."""

    picture: Picture
    x: float
    y: float
    z: float = 0
    angle: float = 0
    scale: float = 1
    opacity: float = 1
    flip: float = 1  # its width as it turns over: 0 is edge on
    label: str = ""  # for screen readers
    # How it gets there:
    source: "Pose | None" = None  # where a new sprite flies in from; otherwise it fades in
    delay: int = 0
    shake: float = 0  # degrees to each side
    easing: Easing = Easing.OutCubic
    fading: Easing | None = None  # if it fades at another rate than it moves

    @property
    def rect(self) -> QRectF:
        width, height = (side * self.scale for side in self.picture.size)
        return QRectF(self.x - width / 2, self.y - height / 2, width, height)


class Sprite:
    def __init__(self, scene: QGraphicsScene, pose: Pose, scaling: Scaling) -> None:
        self._item = QGraphicsWidget()
        self._item.setFlag(QGraphicsWidget.GraphicsItemFlag.ItemHasNoContents)
        self._pixmap = QGraphicsPixmapItem(self._item)
        self._pixmap.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._pixmap.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._flip = QGraphicsScale(self._item)
        self._item.setTransformations([self._flip])
        scene.addItem(self._item)
        self._shown: tuple[Picture, Scaling] | None = None
        self.pose = pose
        self.jump(pose, scaling)

    def jump(self, pose: Pose, scaling: Scaling) -> None:
        self._take(pose, scaling)
        for target, name, value in self._goals(scaling):
            target.setProperty(name, value)

    def glide(self, pose: Pose, scaling: Scaling, duration: int, pace: float) -> QAbstractAnimation:
        """The animation from wherever the sprite is now."""
        if pose.picture.height != self.pose.picture.height:
            # A card changes pictures as it changes size. Start the new one at the old size.
            self._item.setScale(self._item.scale() * self.pose.picture.height / pose.picture.height)
        self._take(pose, scaling)
        together = QParallelAnimationGroup()
        for target, name, value in self._goals(scaling):
            shaking = name == "rotation" and pose.shake
            if target.property(name) == value and not shaking:
                continue
            change = QPropertyAnimation(target, name.encode(), together)
            change.setDuration(duration)
            change.setStartValue(target.property(name))
            change.setEndValue(value)
            if shaking:
                for swing in range(SWINGS):
                    tilt = pose.angle + pose.shake * (-1) ** swing
                    change.setKeyValueAt((swing + 0.5) / SWINGS, float(tilt))
            elif name != "opacity":
                change.setEasingCurve(pose.easing)
            elif pose.opacity > self._item.opacity():
                change.setEasingCurve(Easing.OutExpo)
            else:
                change.setEasingCurve(pose.fading or pose.easing)
        in_turn = QSequentialAnimationGroup()
        in_turn.addPause(round(pose.delay * pace))
        in_turn.addAnimation(together)
        return in_turn

    def remove(self) -> None:
        self._item.hide()
        self._item.deleteLater()

    def _take(self, pose: Pose, scaling: Scaling) -> None:
        self.pose = pose
        self._item.setZValue(pose.z)
        if self._shown != (pose.picture, scaling):
            self._shown = (pose.picture, scaling)
            pixmap = pose.picture.pixmap(scaling.zoom, scaling.ratio)
            size = pixmap.deviceIndependentSize()
            self._pixmap.setPixmap(pixmap)
            self._pixmap.setOffset(-size.width() / 2, -size.height() / 2)

    def _goals(self, scaling: Scaling) -> list[tuple[QObject, str, object]]:
        pose = self.pose
        return [
            (self._item, "pos", scaling.point(pose.x, pose.y)),
            (self._item, "rotation", float(pose.angle)),
            (self._item, "scale", float(pose.scale)),
            (self._item, "opacity", float(pose.opacity)),
            (self._flip, "xScale", float(pose.flip)),
        ]
