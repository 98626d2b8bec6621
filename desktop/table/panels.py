"""The panels that lie on a table: the result, and a word of advice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, restyle, row, rule


class SeatLine(NamedTuple):
    name: str
    working: str
    points: str
    note: str = ""
    own: bool = False


class Result(NamedTuple):
    title: str
    working: str  # the arithmetic of the score
    lines: Sequence[SeatLine]
    won: bool


class ResultPanel(QFrame):
    """The last of its `buttons` is the main one, which Enter takes."""

    def __init__(
        self, result: Result, buttons: Sequence[Button], footer: QFrame | None = None
    ) -> None:
        super().__init__()
        self.buttons, self.footer = buttons, footer
        title = label(result.title, "title", tone="brass" if result.won else "")
        working = label(result.working, "body", wrap=True)
        for text in (title, working):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        roles = ("strong", "muted", "figure", "small")
        self._cells = [[label(role=role) for role in roles] for _ in result.lines]
        seats = QGridLayout()
        seats.setHorizontalSpacing(14)
        seats.setVerticalSpacing(2)
        seats.setColumnStretch(1, 1)
        for line, cells in enumerate(self._cells):
            cells[1].setWordWrap(True)
            cells[2].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for place, cell in enumerate(cells):
                seats.addWidget(cell, line, place)
        layout = column(title, working, rule(), seats, row(*buttons), spacing=9, margin=(22, 14))
        for part in (rule(), footer) if footer else ():
            layout.insertWidget(layout.count() - 1, part)
        panel = frame(layout, "panel")
        panel.setProperty("tone", "brass")
        self.setLayout(column(STRETCH, panel, STRETCH, spacing=0))
        self.show_lines(result)

    def show_lines(self, result: Result) -> None:
        """Called again when the places of the seats that were still playing are known."""
        for cells, (*texts, own) in zip(self._cells, result.lines, strict=True):
            for cell, text in zip(cells, texts, strict=True):
                cell.setText(text)
            restyle(cells[0], tone="brass" if own else "")
        lines = (", ".join(filter(None, line[:-1])) for line in result.lines)
        footer = [self.footer.accessibleName()] if self.footer else []
        self.spoken = ". ".join([f"{result.title} {result.working}", *lines, *footer])


class Advice(QFrame):
    """The guide's tip, or the reason for a hint. Hidden while it has nothing to say."""

    spoke = Signal()  # whatever it said before is gone

    def __init__(self) -> None:
        super().__init__()
        self.title = tr("Hint")  # the heading, unless `say` is given another
        self._lines = (
            label(role="strong", wrap=True),
            label(wrap=True),
            label(wrap=True, tone="brass"),
            label(wrap=True),
        )
        self.heading = label("", "caps", tone="brass")
        self._top = row(self.heading, STRETCH)
        panel = frame(column(self._top, *self._lines, spacing=2, margin=(14, 10)), "panel")
        panel.setProperty("tone", "brass")
        self.setLayout(column(STRETCH, panel, spacing=0))

    @property
    def said(self) -> str:
        return "\n".join(filter(None, (line.text() for line in self._lines)))

    def offer_skip(self, action: Callable[[], object]) -> None:
        self.skip = Button(tr("Skip"), action, "link")
        self._top.addWidget(self.skip)

    def say(
        self,
        words: str = "",
        move: str = "",
        reason: str = "",
        heading: str = "",
        headline: str = "",
    ) -> None:
        before = self.said
        self.heading.setText((heading or self.title).upper())
        for line, text in zip(self._lines, (headline, words, move, reason), strict=True):
            line.setText(text)
            line.setVisible(bool(text))
        if self.said not in ("", before):
            announce(self, f"{heading}. {self.said}" if heading else self.said)
        self.setVisible(bool(self.said))
        self.spoke.emit()
