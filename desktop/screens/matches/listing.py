"""The player's matches and challenges: those that wait for them, and then the latest results."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from desktop.games import GAMES
from desktop.records import matches
from desktop.records.matches import Entrant, Match
from desktop.screens.matches.faces import face_of
from desktop.screens.matches.words import detail_text, title_text
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.ui import art, theme
from desktop.ui.i18n import tr
from desktop.ui.message_box import message_box
from desktop.ui.painted import Drawing
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row

SHOWN = 20  # of those that are over, and as many more each time that the player asks


class MatchList(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._shown = shell, SHOWN
        self.setProperty("role", "panel")
        self.buttons: dict[routes.Match, Button] = {}  # by what each opens
        self.messages: list[tuple[str, str]] = []  # text and tone
        self._lines = QScrollArea(widgetResizable=True)
        self._lines.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(label(tr("Your matches"), "heading"), self._lines, margin=(18, 16)))

    def refresh(self) -> None:
        store = self._shell.store
        waiting, over = matches.unfinished(store), matches.latest(store, self._shown + 1)
        self.buttons = {}
        lines = [self._line(match, match.entrant()) for match in waiting]
        for match in over[: self._shown]:  # a line for each comparison, the latest first
            lines += (self._line(match, other) for other in match.others[::-1] or [None])
        sheet = column(*lines, STRETCH, spacing=5)
        if self.messages:
            sheet.insertWidget(0, message_box(self.messages, partial(self.say, [])))
        if len(over) > self._shown:
            sheet.insertWidget(sheet.count() - 1, Button(tr("Show more"), self._show_more, "link"))
        if not self.buttons:
            words = label(tr("Your matches and challenges will be listed here."), "lead", wrap=True)
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            trophy = partial(art.paint_icon, name="trophy", colour=theme.BRASS)
            sheet.addWidget(Drawing("sign", trophy))
            sheet.addWidget(words)
            sheet.addStretch(1)
        if old := self._lines.widget():
            if old.isAncestorOf(self.window().focusWidget()):
                self.setFocus()
            self._lines.takeWidget().deleteLater()  # one of its buttons may be in mid-click
        self._lines.setWidget(frame(sheet))

    def say(self, messages: list[tuple[str, str]]) -> None:
        self.messages = messages
        self.refresh()
        announce(self, " ".join(text for text, _ in messages))

    def _show_more(self) -> None:
        last = [*self.buttons][-1]
        self._shown += SHOWN
        self.refresh()
        self.buttons[last].setFocus()
        self._lines.ensureWidgetVisible(self.buttons[last])

    def _line(self, match: Match, other: Entrant | None) -> QFrame:
        title, detail = title_text(match, other), detail_text(GAMES[match.game], match, other)
        text, kind = (tr("Open"), "link") if match.over else (tr("Continue"), "quiet")
        if not match.over and matches.is_untouched(self._shell.store, match):
            text = tr("Play", "start a game")
        route = routes.Match(match.id, other.key if other else "")
        button = self.buttons[route] = Button(
            text, partial(self._shell.go, route), kind, size="" if match.over else "small"
        )
        button.setAccessibleDescription(f"{title}. {detail}")
        words = column(
            label(title, "term", wrap=True), label(detail, "small", wrap=True), spacing=1
        )
        face = face_of(self._shell, other, "small-face")
        line = row(face, words, button, spacing=10, margin=(10, 7))
        line.setStretch(1, 1)
        return frame(line, "entry" if match.over else "own-entry")
