"""Small pieces that the strip and the page share."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from core.doudizhu import ACE, Card
from desktop.records import Store
from desktop.records.dailies import Status
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, on_grid, saved
from desktop.ui.picture import slab

DATE_CHECK_MS = 5_000
CORNER_ON = 5  # the die's pose
EMBLEM_GRID = box(0, 0, 64)


class Drawing(QFrame):
    """A picture whose size comes from the style sheet, by `role`, and so zooms with the stage."""

    def __init__(self, role: str, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self.setProperty("role", role)
        self._paint = paint

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as p:
            p.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(p, QRectF(self.rect()))


class Elided(QLabel):
    """One line of plain text that takes the room left over, and ends in "…" if that is short."""

    def __init__(self, text: str, role: str) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as p:
            p.drawText(self.rect(), self.alignment(), text)


def paint_emblem(game: str, p: QPainter, rect: QRectF) -> None:
    """A die, or two cards."""
    middle = rect.center()
    with on_grid(p, box(middle.x(), middle.y(), min(rect.width(), rect.height())), EMBLEM_GRID):
        if game == "dice":
            art.paint_die(p, box(0, 0, 64), 5, pose=CORNER_ON)
            return
        for x, degrees, card in ((-8, -10, None), (8, 8, Card(ACE, "s"))):
            with saved(p):
                p.translate(x, 0)
                p.rotate(degrees)
                art.paint_card(p, box(0, 0, 34, 47.6), card)


def paint_mark(p: QPainter, rect: QRectF, status: Status) -> None:
    """A dot for where a Daily stands. Each has a shape of its own as well as a colour."""
    radius, line = rect.width() / 2, max(1.2, rect.width() / 8)
    ring = rect.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    if status is Status.DONE:
        slab(p, rect, radius, theme.JADE)
    elif status is Status.BEGUN:
        slab(p, ring, radius, None, theme.BRASS, line)
        p.setBrush(theme.colour(theme.BRASS))
        p.setPen(Qt.PenStyle.NoPen)
        p.drawPie(ring, 90 * 16, 180 * 16)  # the left half, in sixteenths of a degree
    elif status is Status.PRACTISED:
        slab(p, box(rect.center().x(), rect.center().y(), rect.width(), 2 * line), 1, theme.STONE)
    elif status is Status.OPEN:
        slab(p, ring, radius, None, theme.MUTED, line)


def on_new_day(owner: QWidget, store: Store, then: Callable[[], None]) -> QTimer:
    """Calls `then` when the date changes. It polls: sleep or travel would outrun an alarm."""
    day = store.today()

    def check() -> None:
        nonlocal day
        if day != (day := store.today()):
            then()

    timer = QTimer(owner, interval=DATE_CHECK_MS)
    timer.timeout.connect(check)
    timer.start()
    return timer
