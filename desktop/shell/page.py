"""One screen of the window."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from core.options import Options
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route
from desktop.shell.tasks import Tasks
from desktop.ui import art
from desktop.ui.widgets import ENTER_KEYS, Button


class Heading(NamedTuple):
    """What the top bar says."""

    title: str = ""
    badge: str = ""
    note: str = ""


class Page(QWidget):
    heading_changed = Signal()

    help_topic = ""  # a game's name, if Help should open on that game
    help_rules: Options | None = None  # for Help to explain; by default those of a new table
    can_restart = False  # whether the New table command applies
    paints_room = True  # the tea-house wall, as a background; false if a stage covers it

    def __init__(self, shell: Shell, route: Route) -> None:
        super().__init__()
        self.shell, self.route = shell, route
        self.heading = Heading()
        self.tasks = Tasks(self)  # cancelled whenever the page is left, as is any `Tasks` inside it
        self._room = QPixmap()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_heading(self, title: str, badge: str = "", note: str = "") -> None:
        self.heading = Heading(title, badge, note)
        self.setAccessibleName(title)
        self.heading_changed.emit()

    def entered(self) -> None:
        """The page has come to the front: when opened, and on every return to it."""

    def left(self) -> None:
        """The page has been covered or closed."""

    def restart(self) -> None:
        """The New table command."""

    def recreate(self) -> "Page | None":
        """This page built afresh in another language, or None if it should just close."""
        return type(self)(self.shell, self.route)

    def default_button(self) -> Button | None:
        """The one that Enter presses, when no control has a use for that key."""
        return None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER_KEYS and not event.isAutoRepeat()
        if enter and (button := self.default_button()):
            button.click()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.paints_room:
            return
        ratio = self.devicePixelRatioF()
        if self._room.size() != self.size() * ratio:
            self._room = QPixmap(self.size() * ratio)
            self._room.setDevicePixelRatio(ratio)
            with QPainter(self._room) as painter:
                art.paint_room(painter, self.rect().toRectF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._room)
