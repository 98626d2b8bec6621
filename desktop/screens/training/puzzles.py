"""The way to a game's puzzles, beside the drills."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from desktop.parts.kind import GameKind
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.table import seating
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, column, label, row


class PuzzleStrip(QFrame):
    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__()
        self._store, self._tally = shell.store, kind.parts.puzzle_tally
        pitch = tr("{game} endings with every hand face up, against the best defence.")
        text = pitch.format(game=kind.title()) if kind.has_coach else seating.unavailable_text()
        texts = column(label(tr("Puzzles"), "heading"), label(text, "muted", wrap=True), spacing=0)
        self.count = label(role="strong")
        self.open = Button(tr("Puzzles"), partial(shell.go, routes.Puzzles(kind.name)), "brass")
        self.open.setEnabled(kind.has_coach)
        self.setProperty("role", "panel")
        self.setLayout(layout := row(texts, self.count, self.open, spacing=18, margin=(18, 10)))
        layout.setStretch(0, 1)

    def showEvent(self, event: QShowEvent) -> None:
        if self._tally:
            done, total = self._tally(self._store)
            self.count.setText(tr("{count} of {total} solved").format(count=done, total=total))
            self.open.setAccessibleDescription(self.count.text())
