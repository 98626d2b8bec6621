"""The small controls that every screen is made of. Their looks are in `assets/style.qss`."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import TypeAlias, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from desktop.ui import art, theme

STRETCH = None
Item: TypeAlias = QWidget | QLayout | None
Box = TypeVar("Box", bound=QBoxLayout)

Key, FocusPolicy = Qt.Key, Qt.FocusPolicy
ENTER_KEYS = (Key.Key_Return, Key.Key_Enter)
ARROW_KEYS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)


def label(text: str = "", role: str = "", *, tone: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, since names come from other people."""
    widget = QLabel(text.upper() if role == "caps" else text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    widget.setProperty("tone", tone)
    if role == "chip":
        widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return widget


def restyle(widget: QWidget, **properties: str) -> None:
    """Changes properties that the style sheet selects on."""
    changed = any(widget.property(name) != value for name, value in properties.items())
    for name, value in properties.items():
        widget.setProperty(name, value)
    if changed and widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class Button(QPushButton):
    """Acts once on a double click or a held key, and leaves the focus alone when clicked.

    `kind` is quiet, brass, danger, flat or link, and `size` small or large. A button with an
    icon and no text needs a `name`. With `repeats`, every click counts.
    """

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        kind: str = "quiet",
        *,
        icon: str = "",
        size: str = "",
        name: str = "",
        repeats: bool = False,
    ) -> None:
        super().__init__((" " if icon and text else "") + text.replace("&", "&&"))
        self._repeats = repeats
        self.setProperty("kind", kind)
        self.setProperty("size_", size if text or size else "square")
        self.setFocusPolicy(FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(name)
        self.setToolTip(name)
        if icon:
            self.setIcon(art.icon(icon, theme.INK if kind == "brass" else theme.IVORY))
        if action:
            self.clicked.connect(lambda: action())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            event.ignore()  # the page may have a use for them
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self._repeats or not event.isAutoRepeat():
            self.click()


def _filled(box: Box, items: tuple[Item, ...], spacing: int, margin: int | tuple[int, int]) -> Box:
    across, down = (margin, margin) if isinstance(margin, int) else margin
    box.setContentsMargins(across, down, across, down)
    box.setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def row(*items: Item, spacing: int = 12, margin: int | tuple[int, int] = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 12, margin: int | tuple[int, int] = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def frame(layout: QLayout, role: str = "") -> QFrame:
    """`layout` as a widget. `role` is panel, well, bar or banner; without one it is unseen."""
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def rule(*, upright: bool = False) -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    (line.setFixedWidth if upright else line.setFixedHeight)(1)
    return line


class Segmented(QFrame):
    """One choice out of a few, side by side. `options` maps each value to its text."""

    chosen = Signal(str)

    def __init__(self, options: Mapping[str, str], value: str, name: str, rows: int = 1) -> None:
        super().__init__()
        self.setProperty("role", "well")
        self.setAccessibleName(name)
        self.buttons = {key: Button(text, None, "segment") for key, text in options.items()}
        group = QButtonGroup(self)
        for button in self.buttons.values():
            button.setCheckable(True)
            group.addButton(button)
        buttons, across = [*self.buttons.values()], ceil(len(options) / rows)
        lines = (buttons[first : first + across] for first in range(0, len(buttons), across))
        self.setLayout(column(*(row(*line, spacing=0) for line in lines), spacing=0, margin=4))
        group.buttonToggled.connect(self._toggled)
        self.select(value)

    @property
    def value(self) -> str:
        return next(key for key, button in self.buttons.items() if button.isChecked())

    def select(self, value: str) -> None:
        self.buttons[value].setChecked(True)

    def _toggled(self, _: Button, on: bool) -> None:
        if on:
            # Tab stops at the chosen one alone. The arrows move between them.
            for button in self.buttons.values():
                chosen = button.isChecked()
                button.setFocusPolicy(FocusPolicy.TabFocus if chosen else FocusPolicy.NoFocus)
            self.chosen.emit(self.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROW_KEYS:
            event.ignore()
            return
        usable = [key for key, button in self.buttons.items() if button.isEnabled()]
        step = 1 if event.key() in (Key.Key_Right, Key.Key_Down) else -1
        value = usable[(usable.index(self.value) + step) % len(usable)]
        self.buttons[value].setFocus()
        self.select(value)


def announce(source: QWidget, text: str) -> None:
    """Has a screen reader say `text`."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
