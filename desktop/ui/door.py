"""A wide button with an icon, a title and a line on what lies behind it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from desktop.ui import art, theme
from desktop.ui.painted import Drawing
from desktop.ui.widgets import STRETCH, Button, column, label, row


class Door(Button):
    def __init__(self, title: str, note: str, icon: str, action: Callable[[], object]) -> None:
        super().__init__("", action, "door", size="door")
        self.setAccessibleName(title)
        sign = Drawing("door-icon", partial(art.paint_icon, name=icon, colour=theme.BRASS))
        self.note = label(role="muted", wrap=True)
        texts = label(title, "heading"), self.note
        for part in (sign, *texts):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        line = row(sign, column(STRETCH, *texts, STRETCH, spacing=0), spacing=16, margin=(20, 6))
        line.setStretch(1, 1)
        self.setLayout(line)
        self.say(note)

    def say(self, note: str) -> None:
        self.note.setText(note)
        self.setAccessibleDescription(note)
