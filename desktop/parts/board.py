"""The small painted table of the study screens."""

from typing import Any, Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from core import Game, Move
from desktop.parts.seat_labels import SeatLabels
from desktop.shell.settings import Settings
from desktop.ui import art, theme
from desktop.ui.art.canvas import SMOOTH, box, saved
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, Picture, paint_rounded, text_width, wrap, write

S = TypeVar("S")

WIDTH, HEIGHT = 600, 400  # the units that boards are laid out in
MIDDLE = WIDTH // 2
MOST_STRETCH = 140  # the units of height that a board may take beyond that
RIM = 12
TEXT = 16  # the size of ordinary text, before `Board.lettering`
SMALLEST_LETTERING, LARGEST_LETTERING = 0.8, 1.2


class Board(QWidget, Generic[S]):
    """Draws a scene `S`, which never holds a card or die that an entered game left unknown.

    The viewer sits at the bottom.
    """

    def __init__(self, labels: SeatLabels, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.set_labels(labels)
        self.scene: S | None = None
        self.setAccessibleName(tr("The table"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_labels(self, labels: SeatLabels) -> None:
        """The viewer gets the player's portrait, unless they are named: that is a friend."""
        self.labels = labels if labels.player_name else labels.with_portrait(self.settings.portrait)
        self.names, self.avatars = self.labels.names, self.labels.avatars

    def show_position(
        self, game: Game, seat: int | None = None, *, all_up: bool = False, deciding: bool = False
    ) -> None:
        """`game` from `seat`, by default the viewer's.

        What its last move turned up is shown too, unless the seat is `deciding` the next.
        """
        seat = self.labels.viewer if seat is None else seat
        self._show(self.scene_of_game(game, seat, all_up, deciding))

    def clear(self) -> None:
        self.scene = None
        self.setAccessibleDescription("")
        self.update()

    def point_out(self, move: Move | None) -> None:
        """Marks a move of the seat to act, where the game has a way to."""

    def scene_of_game(self, game: Any, seat: int, all_up: bool, deciding: bool) -> S:
        raise NotImplementedError

    def describe(self, scene: S) -> list[str]:
        """The scene in words, for a screen reader."""
        raise NotImplementedError

    def paint(self, painter: QPainter, scene: S) -> None:
        raise NotImplementedError

    @property
    def zoom(self) -> float:
        return min(self.width() / WIDTH, self.height() / HEIGHT)

    @property
    def stretch(self) -> int:
        """The extra height of a tall board, in steps, since each table is painted and cached."""
        spare = self.height() * WIDTH // max(self.width(), 1) - HEIGHT
        return min(max(spare, 0) // 10 * 10, MOST_STRETCH)

    @property
    def to_widget(self) -> QTransform:
        """From the board's units."""
        centred = QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        return centred.scale(self.zoom, self.zoom).translate(-MIDDLE, -(HEIGHT + self.stretch) / 2)

    @property
    def lettering(self) -> float:
        """Text grows more slowly than the table, so that it suits a board of any size."""
        readable = (theme.SMALLEST_TEXT + 1) / (TEXT * self.zoom)
        return min(max(readable, SMALLEST_LETTERING), LARGEST_LETTERING)

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(WIDTH, HEIGHT) / 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setTransform(self.to_widget)
            height = HEIGHT + self.stretch
            table = Picture(WIDTH, height, _paint_table, (self.settings.felt,), margin=0)
            self.put(painter, table, MIDDLE, height / 2)
            if self.scene is not None:
                self.paint(painter, self.scene)

    def put(
        self, painter: QPainter, picture: Picture, x: float, y: float, scale: float = 1
    ) -> None:
        """Centres a cached picture on a point, on whole pixels so that it stays sharp."""
        pixmap = picture.pixmap(self.zoom * scale, self.devicePixelRatioF())
        centre = painter.worldTransform().map(QPointF(x, y))
        corner = centre - QRectF(QPointF(), pixmap.deviceIndependentSize()).center()
        with saved(painter):
            painter.resetTransform()
            painter.drawPixmap(corner.toPoint(), pixmap)

    def say(
        self, painter: QPainter, x: float, y: float, text: str, room: float, ink: str = theme.MINT
    ) -> None:
        write(painter, x, y, text, theme.font(TEXT * self.lettering, 600), ink, CENTRE, room)

    def nameplate(
        self,
        painter: QPainter,
        x: float,
        y: float,
        seat: int,
        *,
        to_act: bool,
        room: float,
        note: str = "",
        icon: str = "",
    ) -> QRectF:
        """A seat's portrait and name, a note if there is room, and an icon. Gives the outline."""
        height = 34 * min(self.lettering, 1)
        font = theme.font(TEXT * self.lettering, 600)
        extras = height * (2.2 if icon else 1.55)
        name = " · ".join(filter(None, (self.names[seat], note)))
        if text_width(name, font) > room - extras:
            name = self.names[seat]
        lines = wrap(name, font, room - extras)
        width = max(text_width(line, font) for line in lines) + extras + 1
        plate = box(x, y, width, height + (len(lines) - 1) * font.pixelSize() / 2)
        edge = (theme.BRASS, 2.5) if to_act else (theme.LINE, 1)
        paint_rounded(painter, plate, height / 2, theme.PANEL, *edge)
        portrait = box(plate.left() + height / 2, y, height * 0.82)
        art.paint_avatar(painter, portrait, self.avatars[seat])
        write(painter, plate.left() + height * 1.1, y, name, font, room=room - extras, lines=2)
        if icon:
            place = box(plate.right() - height * 0.62, y, height * 0.54)
            art.paint_icon(painter, place, icon, theme.JADE if icon == "hat" else theme.BRASS)
        return plate

    def _show(self, scene: S) -> None:
        self.scene = scene
        self.setAccessibleDescription(". ".join(filter(None, self.describe(scene))))
        self.update()


def _paint_table(painter: QPainter, rect: QRectF, felt: str) -> None:
    art.paint_table(painter, rect.adjusted(RIM - 2, RIM, 2 - RIM, -RIM - 4), 72, rim=RIM, felt=felt)
