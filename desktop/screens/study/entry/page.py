"""Entering a game that was played elsewhere: by clicks, as text, or from a file."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QLineEdit, QSpinBox, QStackedWidget

from core import ImpossibleGame
from core.notation import rules_of
from core.sheet import names_a_fact, read_sheet
from desktop.games import GAMES
from desktop.parts.aids import GameEntry
from desktop.parts.seat_labels import SeatLabels, own_seat
from desktop.records import entered
from desktop.screens.study.entry.editor import GameEditor, Unreadable, text_of
from desktop.screens.study.entry.game_list import KeptGames
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.settings import Setting
from desktop.table.text.flaws import impossible_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import (
    STRETCH,
    Button,
    Segmented,
    announce,
    column,
    frame,
    label,
    restyle,
    row,
)

DRAFT = Setting("draft", "")
LONGEST_DRAFT = 20_000  # characters
AIDS = {name: kind.parts.aids for name, kind in GAMES.items() if kind.parts.aids}


class EntryPage(Page):
    """The text is the game. Clicks only add lines to it, so the two can be mixed freely."""

    help_topic = "study"

    def __init__(self, shell: Shell, route: routes.Study) -> None:
        super().__init__(shell, route)
        self._arrival: routes.Study | None = route
        self.set_heading(tr("Study"), note=tr("Enter a game that you played elsewhere"))
        self.entries = {name: aids.game_entry(shell.settings) for name, aids in AIDS.items()}
        titles = {name: GAMES[name].title() for name in AIDS}
        self.games = Segmented(titles, list(titles)[-1], tr("Game"))
        self._entries = QStackedWidget()
        for entry in self.entries.values():
            self._entries.addWidget(entry)
            entry.wrote.connect(self._add)
            entry.refused.connect(self._complain)
        self.editor, self.kept = GameEditor(shell.store), KeptGames(shell)
        self.status = label(wrap=True)
        self.status.setMinimumHeight(36)
        self.undo = Button(tr("Take back"), self.editor.drop_last_line, size="small", repeats=True)
        self.clear = Button(tr("Start again"), lambda: self.editor.replace(""), size="small")
        self.paste = Button(tr("Paste"), self._paste, "link")
        self.open = Button(tr("Open a file…"), self._choose_file, "link")
        self.study = Button(tr("Study it"), self._study, "brass", icon="bulb")

        top = row(self.games, STRETCH, self.undo, self.clear, spacing=8)
        clicking = frame(column(top, self._entries, spacing=8, margin=12), "panel")
        heading = row(label(tr("As text"), "heading"), STRETCH, self.paste, self.open, spacing=2)
        typing = column(heading, self.editor, self.status, self.study, spacing=6, margin=12)
        side = column(frame(typing, "panel"), self.kept, spacing=10)
        body = row(clicking, side, spacing=10, margin=(14, 10))
        for layout, shares in ((side, (2, 1)), (body, (63, 37))):
            for at, share in enumerate(shares):
                layout.setStretch(at, share)
        self.setLayout(body)

        self.editor.read.connect(self._show_game)
        self.games.chosen.connect(self._show_game)
        self.kept.edit.clicked.connect(
            lambda: self.editor.replace(StudiedGame(self.kept.chosen).text())
        )
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self._study)
        for field in (*self.findChildren(QLineEdit), *self.findChildren(QSpinBox)):
            field.installEventFilter(self)

    @property
    def entry(self) -> GameEntry:
        return self.entries[self.games.value]

    def recreate(self) -> "EntryPage":
        page = EntryPage(self.shell, routes.Study())
        page.editor.setPlainText(self.editor.toPlainText())
        return page

    def entered(self) -> None:
        arrival, self._arrival = self._arrival, None
        if arrival and not self.editor.toPlainText():  # an earlier page has now saved it
            self.editor.setPlainText(DRAFT.get(self.shell.settings))
            self._show_game()
        self.kept.refresh()
        self.entry.setFocus()
        if arrival and (arrival.file or arrival.text):  # once the window has finished coming here
            QTimer.singleShot(0, self, lambda: self._take(arrival.file or arrival.text))

    def left(self) -> None:
        if len(text := self.editor.toPlainText()) <= LONGEST_DRAFT:
            DRAFT.set(self.shell.settings, text.encode(errors="replace").decode())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self.editor.undo()
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A whole game belongs in the text, even when it is pasted into a field for one move."""
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event
        pasted = pressed and pressed.matches(QKeySequence.StandardKey.Paste)
        if pasted and names_a_fact(QGuiApplication.clipboard().text()):
            self._paste()
            return True
        return False

    def _paste(self) -> None:
        if text := QGuiApplication.clipboard().text():
            self.editor.replace(text)
            self.editor.go_to_fault()

    def _choose_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("Open a file…"))[0]:
            self._take(Path(name))

    def _take(self, source: Path | str) -> None:
        try:
            self.editor.replace(source if isinstance(source, str) else text_of(source))
        except Unreadable as cause:
            self._complain(str(cause))
        else:
            self._study()

    def _add(self, lines: str) -> None:
        try:
            self.editor.add(lines)
        except ImpossibleGame as refusal:
            self._complain(impossible_text(refusal))
        else:
            self.entry.setFocus()

    def _study(self) -> None:
        if game := self.editor.game:
            self.shell.go(routes.Review(entered.record_of(self.shell.store, game)))
        else:
            self._complain(
                self.status.text() if self.editor.refusal else tr("There is no game yet.")
            )
            self.editor.go_to_fault()

    def _show_game(self) -> None:
        game, refusal = self.editor.game, self.editor.refusal
        blank = not (game or refusal)
        if game and self.games.value != (name := rules_of(game).name):
            self.games.select(name)  # which comes back here
            return
        for name, button in self.games.buttons.items():
            button.setEnabled(blank or name == self.games.value)
        self._entries.setCurrentWidget(self.entry)
        self.entry.setEnabled(not refusal)
        for button in (self.undo, self.clear):
            button.setEnabled(not blank)
        invitation = tr("Type, paste or drop a game, like this:")
        self.editor.setPlaceholderText(f"{invitation}\n\n{AIDS[self.games.value].example()}")
        self.editor.viewport().update()  # Qt does not, for one placeholder in place of another
        if refusal:
            cause = impossible_text(refusal)
            at_line = tr("Line {line}: {cause}").format(line=refusal.line, cause=cause)
            self._say(at_line if refusal.line else cause, "bad")
            return
        names = SeatLabels.lettered(game.seats, own_seat(game)).names if game else ()
        self.entry.show_game(game, set(read_sheet(self.editor.toPlainText()).facts), names)
        if game:
            self._say(tr("A possible game, with %n move(s) so far.", "", len(game.moves)), "good")
        else:
            self._say(tr("Seats are A, B, C in turn order, and ? is whatever you don’t know."))

    def _complain(self, text: str) -> None:
        self._say(text, "bad")
        announce(self, text)

    def _say(self, text: str, tone: str = "") -> None:
        self.status.setText(text)
        self.editor.setAccessibleDescription(text)
        restyle(self.status, tone=tone)
