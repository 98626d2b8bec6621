"""A set of sprites that moves from one frame to the next."""

from collections.abc import Hashable
from dataclasses import replace
from typing import TypeAlias

from PySide6.QtCore import QParallelAnimationGroup
from PySide6.QtWidgets import QGraphicsScene

from desktop.shell.tasks import pause_workers
from desktop.table.stage.sprite import Pose, Sprite
from desktop.ui.scaled_area import Scaling

Frame: TypeAlias = dict[Hashable, Pose]


class Layer:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.frame: Frame = {}
        self.motion = QParallelAnimationGroup(scene)
        self._scene = scene
        self._sprites: dict[Hashable, Sprite] = {}

    def arrange(self, frame: Frame, scaling: Scaling, duration: int, pace: float) -> None:
        self.motion.stop()
        self.motion.deleteLater()
        self.motion = QParallelAnimationGroup(self._scene)
        self._drop_absent()  # those that the previous frame faded out
        self.frame = frame
        if duration := round(duration * pace):
            pause_workers()
            self._animate(scaling, duration, pace)
        else:
            self._jump(scaling)

    def _drop_absent(self) -> None:
        for key in self._sprites.keys() - self.frame.keys():
            self._sprites.pop(key).remove()

    def _jump(self, scaling: Scaling) -> None:
        self._drop_absent()
        for key, pose in self.frame.items():
            if key in self._sprites:
                self._sprites[key].jump(pose, scaling)
            else:
                self._sprites[key] = Sprite(self._scene, pose, scaling)

    def _animate(self, scaling: Scaling, duration: int, pace: float) -> None:
        for key, pose in self.frame.items():
            if key not in self._sprites:
                start = pose.source or replace(pose, opacity=0, scale=pose.scale * 0.85)
                self._sprites[key] = Sprite(self._scene, start, scaling)
        for key, sprite in self._sprites.items():
            pose = self.frame.get(key) or replace(sprite.pose, opacity=0, delay=0, shake=0)
            self.motion.addAnimation(sprite.glide(pose, scaling, duration, pace))
        self.motion.start()
