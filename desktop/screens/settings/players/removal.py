"""Asks before a player is removed, and offers to export their records first."""

from pathlib import Path

from PySide6.QtWidgets import QProgressBar

from ai.cancel import Cancel
from desktop.records.storage.schema import HISTORY
from desktop.records.transfer import export
from desktop.screens.settings import transfer_words as words
from desktop.screens.settings.file_dialogs import export_path
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, restyle, row

WIDTH = 720


class RemovalPage(Page):
    def __init__(self, shell: Shell, route: routes.RemovePlayer) -> None:
        super().__init__(shell, route)
        self._store = route.store
        player = next(player for player in shell.players if player.store is route.store)
        self.set_heading(tr("Remove a player"))
        question = tr("Remove {name}?").format(name=player.name)
        warning = tr(
            "Their tables, history, rating, reviews, lessons, drills and settings will be "
            "deleted, and their backups too. Only an export can bring them back."
        )
        self.setAccessibleDescription(f"{question} {warning}")
        games = label(tr("%n game(s) in the history", "", route.store.db.count(HISTORY)), "muted")
        face = Drawing("portrait", lambda p, rect: art.paint_avatar(p, rect, player.portrait))
        who = row(face, column(STRETCH, label(question, "title", wrap=True), games, STRETCH))
        who.setStretch(1, 1)
        self.message = label("", wrap=True)
        self.progress = QProgressBar(textVisible=False, maximum=0)
        self.progress.setAccessibleName(tr("Progress"))
        self.cancel = Button(tr("Cancel"), shell.back)
        self.export = Button(tr("Export first…"), self._export, icon="export")
        self.remove = Button(
            tr("Remove player"), lambda: shell.remove_player(route.store), "danger"
        )
        buttons = row(STRETCH, self.cancel, self.export, self.remove)
        parts = who, label(warning, "lead", wrap=True), self.message, self.progress, buttons
        sheet = frame(column(*parts, spacing=16, margin=28), "panel")
        sheet.setFixedWidth(WIDTH)
        self.setLayout(column(STRETCH, row(STRETCH, sheet, STRETCH), STRETCH, margin=12))

    def entered(self) -> None:
        self._say("")
        announce(self, self.accessibleDescription())

    def _export(self) -> None:
        def work(cancel: Cancel, path: Path) -> tuple[str, str]:
            try:
                games = export.write_json(self._store, path, lambda *_: cancel.check())
            except OSError as error:
                return words.unwritten_text(path, error), "bad"
            return words.exported_text(path, games), "good"

        if path := export_path(self, self._store, "json"):
            self._say(tr("Exporting…"), busy=True)
            self.tasks.run(lambda cancel: work(cancel, path), lambda said: self._say(*said))

    def _say(self, text: str, tone: str = "", *, busy: bool = False) -> None:
        self.cancel.setFocus()
        self.message.setText(text)
        self.message.setVisible(bool(text))
        restyle(self.message, tone=tone)
        self.progress.setVisible(busy)
        for button in (self.export, self.remove):
            button.setEnabled(not busy)
        announce(self, text)
