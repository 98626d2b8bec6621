"""Beside the set-up: the tables that wait for this player, and how the screen is shared."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from desktop.games import GAMES
from desktop.parts.seat_labels import SeatLabels
from desktop.records import Table
from desktop.shell import routes
from desktop.shell.players import Player
from desktop.shell.protocol import Shell
from desktop.table import shared_seating
from desktop.ui.formats import names_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, Item, column, frame, label, row, rule


class WaitingTables(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.setProperty("role", "panel")
        self.resumes: list[Button] = []
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self._scroll, margin=8))

    def refresh(self) -> None:
        self.resumes = []
        tables = [self._line(host, table) for host, table in shared_seating.waiting(self._shell)]
        waiting = [label(tr("In progress"), "heading"), *tables, rule()] if tables else []
        notes = (
            tr("At dice, your cup lifts only while you hold V, or hold the mouse on it."),
            tr("At cards, your hand turns over once you say that you have the screen."),
            tr("It counts in no rating or statistics. Afterwards each of you can have a review."),
        )
        how = (label(note, "lead", wrap=True) for note in notes)
        parts = *waiting, label(tr("One screen, passed round"), "heading"), *how, STRETCH
        self._scroll.setWidget(frame(column(*parts, spacing=14, margin=16)))

    def _line(self, host: Player, table: Table) -> Item:
        texts = [GAMES[table.slot.game].title(), names_text(SeatLabels.at(table).names)]
        if host.store is not self._shell.store:
            texts.append(tr("Continuing changes the player to {name}.").format(name=host.name))
        resume = Button(tr("Continue"), partial(self._resume, host, table), "brass", size="small")
        resume.setAccessibleDescription(". ".join(texts))
        self.resumes.append(resume)
        details = (label(text, "muted", wrap=True) for text in texts[1:])
        line = row(column(label(texts[0], "strong"), *details, spacing=2), resume)
        line.setStretch(0, 1)
        return line

    def _resume(self, host: Player, table: Table) -> None:
        shell = self._shell
        if host.store is not shell.store:
            shell.seat(host.store)
            shell.go(routes.SharedTable())
        shared_seating.resume(shell, table)
