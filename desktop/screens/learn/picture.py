"""A game's picture, and a lesson's."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ai.lessons import Lesson
from desktop.parts.coach_text import Scene
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.records.learning.drills import players_of
from desktop.shell.settings import Settings
from desktop.ui.art.canvas import SMOOTH, rounded
from desktop.ui.painted import Drawing

LEAST_WIDTH, FULL_WIDTH = 260, 400  # pixels, that a brief picture and a full one need


class Hero(Drawing):
    """As on the game's card at Home. Without a `role`, it takes the room that is left."""

    def __init__(self, kind: GameKind, role: str = "") -> None:
        super().__init__(role, partial(_paint_hero, kind))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)


def _paint_hero(kind: GameKind, painter: QPainter, rect: QRectF) -> None:
    painter.setRenderHints(SMOOTH)
    painter.setClipPath(rounded(rect, 10))
    kind.paint_hero(painter, rect)


class LessonPicture(QWidget):
    """It takes the room that is left: in full, in brief, or not at all if even that won't fit."""

    def __init__(self, kind: GameKind, lesson: Lesson, settings: Settings) -> None:
        super().__init__()
        labels = SeatLabels.of(players_of(lesson.worked), settings.name)
        avatars = labels.with_portrait(settings.portrait).avatars
        scene = Scene(lesson.worked.position, labels.names, avatars, settings)
        draw = kind.parts.lessons.of(lesson.idea).picture
        self._sizes = {
            FULL_WIDTH: draw(lesson.worked, scene),
            LEAST_WIDTH: draw(lesson.worked, scene._replace(compact=True)),
        }
        for picture in self._sizes.values():
            picture.setParent(self)
            picture.hide()
        self.setAccessibleName(self._sizes[FULL_WIDTH].accessibleName())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.shown: QWidget | None = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.shown, width = None, self.width()
        for least, picture in self._sizes.items():
            picture.resize(width, picture.height())
            asked = picture.heightForWidth(width)
            height = max(
                asked if asked > 0 else picture.sizeHint().height(), picture.minimumHeight()
            )
            if not self.shown and width >= least and height <= self.height():
                self.shown = picture
                picture.setGeometry(0, (self.height() - height) // 2, width, height)
            picture.setVisible(picture is self.shown)
