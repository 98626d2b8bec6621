"""The card with which the tutor stops a move."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from desktop.parts.kind import GameKind
from desktop.shell.settings import Settings
from desktop.table.decision_card import DecisionCard
from desktop.ui.widgets import ENTER_KEYS, Button, announce, label


class TutorCard(DecisionCard):
    """The first of its `buttons` is the main one, which Enter takes. Esc calls `dismiss`."""

    def __init__(
        self,
        kind: GameKind,
        settings: Settings,
        heading: str,
        dismiss: Callable[[], object],
        *buttons: Button,
    ) -> None:
        super().__init__(kind, settings, buttons)
        self.buttons, self._dismiss = buttons, dismiss
        self.heading = label(heading, "term", wrap=True)
        self._layout.insertWidget(0, self.heading)

    def speak(self) -> None:
        self.buttons[0].setFocus()
        announce(self, f"{self.heading.text()} {self.spoken}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._dismiss()
        elif event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.buttons[0].click()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if event.key() == Qt.Key.Key_Right else -1
            focused = (at + step for at, button in enumerate(self.buttons) if button.hasFocus())
            self.buttons[next(focused, 0) % len(self.buttons)].setFocus()
        else:
            super().keyPressEvent(event)
