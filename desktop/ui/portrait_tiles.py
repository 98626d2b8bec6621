"""A question that is answered by picking a person."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from desktop.ui import art, theme
from desktop.ui.art.canvas import box, grown
from desktop.ui.picture import CENTRE, paint_rounded, write
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row

TILE, PORTRAIT = (146, 196), 104
MOST_ACROSS = 6
STEPS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class PortraitTile(Button):
    """A portrait over a name. With no portrait, it shows a plus."""

    stepped = Signal(int, int)  # across and down, by an arrow key

    def __init__(self, name: str, portrait: str = "", *, ringed: bool = False) -> None:
        super().__init__("", None, "tile")
        self._portrait, self._ringed = portrait, ringed
        self.setAccessibleName(name)
        self.setFixedSize(*TILE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEPS:
            self.stepped.emit(*STEPS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        middle = self.width() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_face(painter, box(middle, 18 + PORTRAIT / 2, PORTRAIT))
            ink, font = theme.BRASS if self._ringed else theme.IVORY, theme.font(16, 600)
            write(painter, middle, 158, self.accessibleName(), font, ink, CENTRE, 132, lines=3)

    def _paint_face(self, painter: QPainter, face: QRectF) -> None:
        if not self._portrait:
            paint_rounded(painter, grown(face, -3), PORTRAIT, theme.NIGHT, theme.LINE, 2)
            art.paint_icon(painter, grown(face, -32), "plus", theme.MUTED)
            return
        if self._ringed:
            paint_rounded(painter, grown(face, 3), PORTRAIT, None, theme.BRASS, 3)
        art.paint_avatar(painter, face, self._portrait)


class PortraitTiles(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._tiles: Sequence[PortraitTile] = ()
        self._across = 1

    def ask(
        self, title: str, note: str, tiles: Sequence[PortraitTile], under: Sequence[QWidget] = ()
    ) -> None:
        """`under` go beneath the first tiles, one each."""
        rows = -(-len(tiles) // MOST_ACROSS)
        self._tiles, self._across = tiles, -(-len(tiles) // rows)
        grid = QGridLayout()
        grid.setSpacing(10)
        for at, tile in enumerate(tiles):
            links = (row(STRETCH, link, STRETCH) for link in under[at : at + 1])
            grid.addLayout(column(tile, *links, STRETCH, spacing=4), *divmod(at, self._across))
            tile.stepped.connect(partial(self.focus, at))
        texts = label(title, "display"), label(note, "lead")
        for text in texts:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        middle = column(column(*texts, spacing=2), row(STRETCH, grid, STRETCH), spacing=20)
        self.setWidget(frame(column(STRETCH, middle, STRETCH, spacing=0, margin=(8, 10))))
        self.setAccessibleName(title)

    def focus(self, at: int, across: int = 0, down: int = 0) -> None:
        tile = self._tiles[min(max(at + across + down * self._across, 0), len(self._tiles) - 1)]
        tile.setFocus()
        self.ensureWidgetVisible(tile)
