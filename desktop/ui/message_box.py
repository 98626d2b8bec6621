"""What came of a paste, in a well that can be dismissed."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QFrame

from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, column, frame, label, row


def message_box(messages: Iterable[tuple[str, str]], dismiss: Callable[[], object]) -> QFrame:
    """Each message is a text and its tone."""
    texts = (label(text, "muted", tone=tone, wrap=True) for text, tone in messages)
    close = Button("", dismiss, "flat", icon="close", name=tr("Dismiss"))
    line = row(column(*texts, spacing=3), close, spacing=4, margin=(10, 6))
    line.setStretch(0, 1)
    return frame(line, "well")
