"""The player's name, where it is about to go into a code."""

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from desktop.records.dailies.codes import LONGEST_NAME, tidy_name
from desktop.shell.pasting import route_for
from desktop.shell.players import is_among
from desktop.shell.protocol import Shell
from desktop.ui.i18n import tr


class NameField(QLineEdit):
    """Saves as it is typed. A name that another player here has is put back on leaving."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(placeholderText=tr("Your name"), maxLength=LONGEST_NAME)
        self._shell = shell
        self.setAccessibleName(tr("Your name"))
        self.textEdited.connect(self._rename)
        self.editingFinished.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._before = self._shell.settings.name
        self.setText(self._before)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A friend's message is pasted into the app, wherever the focus was left."""
        pasting = event.matches(QKeySequence.StandardKey.Paste)
        if pasting and route_for(QGuiApplication.clipboard().text()):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _rename(self, text: str) -> None:
        shell = self._shell
        taken = is_among(text, (it.name for it in shell.players if it.store is not shell.store))
        shell.settings.name = self._before if taken else tidy_name(text)
