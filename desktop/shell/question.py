"""A question asked on a panel inside the window."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from desktop.ui.widgets import STRETCH, Button, column, frame, label, row

TEXT_WIDTH = 440


class Choice(NamedTuple):
    text: str
    action: Callable[[], object] = lambda: None
    kind: str = "quiet"


class Question(QFrame):
    """The first choice is the safe one: it has the focus, and Esc takes it."""

    answered = Signal(object)  # the choice's action

    def __init__(self, title: str, text: str, choices: Sequence[Choice]) -> None:
        super().__init__()
        self.setProperty("role", "veil")
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.buttons = [
            Button(choice.text, partial(self.answered.emit, choice.action), choice.kind)
            for choice in choices
        ]
        body = label(text, "lead", wrap=True)
        body.setMinimumWidth(TEXT_WIDTH)
        panel = frame(
            column(label(title, "title"), body, row(STRETCH, *self.buttons), spacing=18, margin=28),
            "panel",
        )
        self.setLayout(column(STRETCH, row(STRETCH, panel, STRETCH), STRETCH))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.buttons[0].click()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Right)
