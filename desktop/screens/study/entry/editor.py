"""The text of a game that is being entered, and what the reader makes of it."""

import json
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from core import Flaw, Game, ImpossibleGame, read_game
from core.sheet import LONGEST_TEXT
from desktop.records import Store, entered
from desktop.ui import theme
from desktop.ui.i18n import tr

WIDEST_CHARACTER = 4  # bytes


class Unreadable(Exception):
    """Its argument says why, to the player."""


def text_of(file: Path) -> str:
    """Of a file that is too long, only enough to be refused for that."""
    try:
        if not file.is_file():
            raise Unreadable(tr("There is no file called {name}.").format(name=file.name))
        with file.open("rb") as opened:
            data = opened.read(WIDEST_CHARACTER * LONGEST_TEXT + 1)
    except OSError as error:
        raise Unreadable(tr("{name} could not be read.").format(name=file.name)) from error
    if len(data) > WIDEST_CHARACTER * LONGEST_TEXT:
        raise Unreadable(tr("{name} is too long to be one game.").format(name=file.name))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        text = tr("{name} is not UTF-8 text. Save it as UTF-8, or paste what it says.")
        raise Unreadable(text.format(name=file.name)) from error


class GameEditor(QPlainTextEdit):
    """Whatever is done to the text can be undone, so nothing that was typed is lost."""

    read = Signal()  # `game` and `refusal` are up to date

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.game: Game | None = None
        self.refusal: ImpossibleGame | None = None
        self.setAccessibleName(tr("The game as text"))
        self.setTabChangesFocus(True)
        self.viewport().setAcceptDrops(False)  # the window opens what is dropped
        self.setAcceptDrops(False)
        self.textChanged.connect(self._read)

    def replace(self, text: str) -> None:
        cursor = self.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        self.setTextCursor(cursor)
        self.ensureCursorVisible()

    def add(self, lines: str) -> None:
        """Raises `ImpossibleGame`, and adds nothing, if they cannot follow."""
        text = f"{self.toPlainText().strip()}\n{lines}".strip()
        read_game(text)
        self.replace(text)

    def drop_last_line(self) -> None:
        self.replace(self.toPlainText().rstrip().rpartition("\n")[0])

    def go_to_fault(self) -> None:
        if self.refusal:
            self.setTextCursor(self._at_fault(self.refusal))
        self.setFocus(Qt.FocusReason.OtherFocusReason)

    def _read(self) -> None:
        self.game = self.refusal = None
        marks = []
        try:
            if (text := self.toPlainText()).strip():
                game = read_game(text)
                if entered.gives_away(self._store, game):
                    raise ImpossibleGame(Flaw.UNFINISHED)
                self.game = game
        except ImpossibleGame as refusal:
            self.refusal = refusal
            line, mark = self._at_fault(refusal), QTextEdit.ExtraSelection()
            line.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            mark.cursor = line
            mark.format.setBackground(theme.colour(theme.VERMILION, 0.4))
            marks = [mark] if refusal.line else []
        self.setExtraSelections(marks)
        self.read.emit()

    def _at_fault(self, refusal: ImpossibleGame) -> QTextCursor:
        block = self.document().findBlockByNumber((refusal.line or 1) - 1)
        return QTextCursor(block if block.isValid() else self.document().lastBlock())
