"""A slip of paper that lies over a table's controls, with a few sentences and their buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtWidgets import QFrame

from desktop.ui.marks import Pips
from desktop.ui.scaled_area import ScaledArea
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, restyle, row

MOST_GROWTH = 160  # upwards, for a long text
MARGIN = 20, 10


class Slip(QFrame):
    """Hidden until it speaks. The last of its buttons is the main one, which Enter takes."""

    def __init__(self, place: QRectF, stage: ScaledArea) -> None:
        super().__init__()
        self._stage = stage
        self.buttons: Sequence[Button] = ()
        self.title, self.text = label(role="heading", wrap=True), label(role="body", wrap=True)
        self.note, self.pips = label(role="note", wrap=True), Pips()
        self._actions = column(spacing=6)
        self.note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        top = row(self.title, self.note, self.pips)
        top.setStretchFactor(self.title, 2)
        top.setStretchFactor(self.note, 1)
        words = column(top, self.text, STRETCH, spacing=2)
        side = column(STRETCH, self._actions, STRETCH, spacing=6)
        line = row(words, side, spacing=20, margin=MARGIN)
        line.setStretchFactor(words, 1)
        self.paper = frame(line, "paper")
        self.paper.setObjectName("slip")
        self.paper.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.paper.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.paper.installEventFilter(self)
        self.setLayout(column(STRETCH, self.paper, spacing=0))
        stage.dock(self, place.adjusted(0, -MOST_GROWTH, 0, 0))
        self.pips.hide()
        self.hide()

    @property
    def spoken(self) -> str:
        parts = (part.text() for part in (self.title, self.note, self.text))
        return ". ".join(part.rstrip(".。") for part in parts if part)

    def say(self, title: str, text: str, *buttons: Button, note: str = "", tone: str = "") -> None:
        if page := self._stage.parentWidget():
            page.setFocus()  # before the control that has it goes
        for part, words in ((self.title, title), (self.note, note), (self.text, text)):
            part.setText(words)
            part.setVisible(bool(words))
        restyle(self.title, tone=tone)
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons = buttons
        for button in reversed(buttons):
            button.setProperty("size_", "small")
            self._actions.addWidget(button)
            button.show()
        self.paper.setAccessibleName(self.spoken)
        self.show()
        self.raise_()
        announce(self, self.spoken)

    def take_main(self) -> None:
        if self.buttons:
            self.buttons[-1].click()

    def eventFilter(self, paper: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self.setMask(self.paper.geometry())  # above the paper, the mouse reaches the table
        return False
