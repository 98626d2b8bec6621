"""At a shared table: a person's look at their own cup or hand, and the card that offers it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame

from desktop.ui import art
from desktop.ui.painted import Drawing
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row

# Not Enter or Space: those make moves, and one press too many would show the next person's hand.
PEEK_KEY = Qt.Key.Key_V
KEY_UP_WAIT = 80  # milliseconds, in which a release may prove to be half of a held key's repeat
Release = Callable[[QEvent], bool]


def key_released(event: QEvent, key: Qt.Key = PEEK_KEY) -> bool:
    if not isinstance(event, QKeyEvent) or event.isAutoRepeat():
        return False
    return event.type() == QEvent.Type.KeyRelease and event.key() == key


def button_released(event: QEvent) -> bool:
    """The mouse's, or Space, which holds a button that has the focus."""
    return event.type() == QEvent.Type.MouseButtonRelease or key_released(event, Qt.Key.Key_Space)


class Peek(QObject):
    """It is never stored, so every page opens with all hidden. Leaving the window ends it."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.on = False
        self._until: Release | None = None
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        self._app = app
        self._key_up = QTimer(self, singleShot=True, interval=KEY_UP_WAIT)
        self._key_up.timeout.connect(self.end)
        app.focusWindowChanged.connect(self.end)

    def begin(self, until: Release | None = None) -> None:
        """`until` is watched for in the whole app, since a menu or Help may get the release."""
        if not self.on:
            self.on, self._until = True, until
            if until:
                self._app.installEventFilter(self)
            self.changed.emit()

    def end(self) -> None:
        self._key_up.stop()
        if self.on:
            self.on, self._until = False, None
            self._app.removeEventFilter(self)
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._until and self._until(event):
            self._key_up.start() if isinstance(event, QKeyEvent) else self.end()
        elif isinstance(event, QKeyEvent) and event.key() == PEEK_KEY:
            self._key_up.stop()
        return False


class TurnCard(QFrame):
    """Says whose turn it is, over the button with which they look."""

    def __init__(self, *, large: bool) -> None:
        super().__init__()
        self._portrait = ""
        self._face = Drawing("portrait" if large else "gift", self._paint_face)
        self.title = label("", "title" if large else "strong", wrap=True)
        self.button = Button("", None, "brass", size="usual" if large else "small")
        if large:
            content = row(self._face, column(self.title, self.button), spacing=20, margin=(24, 14))
            content.setStretch(1, 1)
            panel = frame(content, "panel")
        else:
            who = row(self._face, self.title, spacing=10)
            who.setStretch(1, 1)
            panel = frame(column(who, self.button, spacing=8, margin=(12, 10)), "panel")
        panel.setProperty("tone", "brass")
        self.setLayout(column(STRETCH, panel, spacing=0))
        self.hide()

    def offer(self, portrait: str, title: str, action: str) -> None:
        if self.isHidden() or title != self.title.text():
            announce(self, f"{title}. {action}")
        self._portrait = portrait
        self.title.setText(title)
        self.button.setText(action.replace("&", "&&"))
        self._face.update()
        self.show()

    def _paint_face(self, painter: QPainter, rect: QRectF) -> None:
        art.paint_avatar(painter, rect, self._portrait)
