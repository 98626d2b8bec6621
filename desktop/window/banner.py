"""A warning under the top bar."""

from PySide6.QtWidgets import QFrame

from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, announce, label, row


class Banner(QFrame):
    """It is hidden while it has nothing to say."""

    def __init__(self, *, closable: bool) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.text = label(wrap=True)
        self._sign = label()
        layout = row(self._sign, self.text, margin=(20, 6))
        layout.setStretch(1, 1)
        if closable:
            layout.addWidget(Button("", self.hide, "flat", icon="close", name=tr("Close")))
        self.setLayout(layout)
        self.hide()

    def say(self, text: str) -> None:
        if text and (self.isHidden() or text != self.text.text()):
            self._sign.setPixmap(art.icon("warning").pixmap(20, 20))
            announce(self, text)
        self.text.setText(text)
        self.setVisible(bool(text))
