"""The panels that lie on a table: the result, and a word of advice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QPlainTextEdit

from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row, rule


class Result(NamedTuple):
    title: str
    working: str  # the arithmetic of the score
    figures: Sequence[tuple[str, str, str]]  # side by side: a caption, a figure and a note
    won: bool


class ResultPanel(QFrame):
    """The last of its `buttons` is the main one, which Enter takes."""

    def __init__(self, result: Result, buttons: Sequence[Button]) -> None:
        super().__init__()
        self.buttons = buttons
        self.spoken = " ".join([result.title, result.working])
        title = label(result.title, "title", tone="brass" if result.won else "")
        working = label(result.working, "body", wrap=True)
        figures = QGridLayout()
        figures.setSpacing(0)
        texts = [title, working]
        for place, (caption, figure, note) in enumerate(result.figures):
            parts = [
                label(caption, "muted", wrap=True),
                label(figure, "figure"),
                label(note, "small"),
            ]
            for line, part in enumerate(parts):
                figures.addWidget(part, line, place)
            figures.setColumnStretch(place, 1)
            texts += parts
        for text in texts:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(title, working, rule(), figures, row(*buttons), spacing=9, margin=(22, 16))
        panel = frame(layout, "panel")
        panel.setProperty("tone", "brass")
        self.setLayout(column(STRETCH, panel, STRETCH, spacing=0))


class Advice(QFrame):
    """The guide's tip, or the reason for a hint. Hidden while it has nothing to say."""

    def __init__(self, skip: Callable[[], object] | None) -> None:
        super().__init__()
        self.text = label(wrap=True)
        self.heading = label(tr("Guide") if skip else tr("Hint"), "caps", tone="brass")
        heading = row(self.heading, STRETCH)
        if skip:
            self.skip = Button(tr("Skip"), skip, "link")
            heading.addWidget(self.skip)
        self._body = column(heading, self.text, spacing=2, margin=(14, 10))
        panel = frame(self._body, "panel")
        panel.setProperty("tone", "brass")
        self.setLayout(column(STRETCH, panel, spacing=0))

    def show_history(self, lines: Sequence[str]) -> None:
        """What led to the position, scrolled to its end."""
        if lines:
            self.history = QPlainTextEdit("\n".join(lines), readOnly=True, tabChangesFocus=True)
            self.history.setAccessibleName(tr("The play so far"))
            self.history.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            bar = self.history.verticalScrollBar()
            bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
            self._body.addWidget(self.history)

    def say(self, text: str) -> None:
        if text and text != self.text.text():
            announce(self, text)
        self.text.setText(text)
        self.setVisible(bool(text))
