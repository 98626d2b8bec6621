"""Where a Daily stands, as a mark and in words, and a timer for midnight."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from desktop.records import Store
from desktop.records.dailies import Status
from desktop.ui import theme
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr
from desktop.ui.picture import paint_rounded

DATE_CHECK_MS = 5_000


def paint_mark(p: QPainter, rect: QRectF, status: Status) -> None:
    """A dot for where a Daily stands. Each has a shape of its own as well as a colour."""
    radius, line = rect.width() / 2, max(1.2, rect.width() / 8)
    ring = rect.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    if status is Status.DONE:
        paint_rounded(p, rect, radius, theme.JADE)
    elif status is Status.BEGUN:
        paint_rounded(p, ring, radius, None, theme.BRASS, line)
        p.setBrush(theme.colour(theme.BRASS))
        p.setPen(Qt.PenStyle.NoPen)
        p.drawPie(ring, 90 * 16, 180 * 16)  # the left half, in sixteenths of a degree
    elif status is Status.PRACTISED:
        paint_rounded(
            p, box(rect.center().x(), rect.center().y(), rect.width(), 2 * line), 1, theme.STONE
        )
    elif status is Status.OPEN:
        paint_rounded(p, ring, radius, None, theme.MUTED, line)


def on_new_day(owner: QWidget, store: Store, then: Callable[[], None]) -> QTimer:
    """Calls `then` when the date changes. Polling also catches sleep and a new time zone."""
    day = store.today()

    def check() -> None:
        nonlocal day
        if day != (day := store.today()):
            then()

    timer = QTimer(owner, interval=DATE_CHECK_MS)
    timer.timeout.connect(check)
    timer.start()
    return timer


def status_name(status: Status) -> str:
    return {
        Status.LOCKED: tr("Locked"),
        Status.OPEN: tr("To play"),
        Status.BEGUN: tr("In progress"),
        Status.DONE: tr("Done"),
        Status.MISSED: tr("Not played"),
        Status.PRACTISED: tr("Practised"),
    }[status]
