"""A game's picture, and a lesson's."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QRegion, QResizeEvent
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
DRAWN_WIDTH = 480  # in more room than this, a picture is magnified
LEAST_HERO = 64  # pixels of height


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
    """It takes the room that is left: in full, or in brief, or else it gives way to the game's."""

    def __init__(self, kind: GameKind, lesson: Lesson, settings: Settings) -> None:
        super().__init__()
        self._kind = kind
        labels = SeatLabels.of(players_of(lesson.worked), settings.name)
        avatars = labels.with_portrait(settings.portrait).avatars
        scene = Scene(lesson.worked.position, labels.names, avatars, settings)
        draw = partial(kind.parts.lessons.of(lesson.idea).picture, lesson.worked)
        self._sizes = {FULL_WIDTH: draw(scene), LEAST_WIDTH: draw(scene._replace(compact=True))}
        for picture in self._sizes.values():
            picture.setParent(self)
            picture.hide()
        self.setAccessibleName(self._sizes[FULL_WIDTH].accessibleName())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.shown: QWidget | None = None
        self._zoom = 1.0

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.shown = None
        for least, picture in self._sizes.items():
            _lay_out(picture, min(self.width(), DRAWN_WIDTH))
            if self.width() >= least and picture.height() <= self.height():
                self.shown = picture
                self._zoom = min(
                    self.width() / picture.width(), self.height() / max(picture.height(), 1)
                )
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            if picture := self.shown:
                painter.translate(self.rect().toRectF().center())
                painter.scale(self._zoom, self._zoom)
                painter.translate(-picture.rect().toRectF().center())
                picture.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
            elif self.height() >= LEAST_HERO:
                _paint_hero(self._kind, painter, self.rect().toRectF())


def _lay_out(picture: QWidget, width: int) -> None:
    picture.ensurePolished()
    asked = picture.heightForWidth(width)
    picture.resize(width, picture.sizeHint().height() if asked < 0 else asked)
