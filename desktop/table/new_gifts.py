"""The panel beside a result that hands over new gifts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.parts.gifts import GIFTS, givers
from desktop.parts.seat_labels import character_name
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row

MOST_SHOWN = 3  # as many as one game can earn; an import may bring more


def new_givers(shell: Shell) -> list[str]:
    """The beaten characters whose gifts have not been announced. They then count as announced."""
    told, beaten = shell.settings.givers_told.split(), givers(shell.store)
    shell.settings.givers_told = " ".join(beaten)
    return [who for who in beaten if who not in told]


def gift_text(giver: str) -> str:
    return tr("{gift}, from {name}").format(gift=GIFTS[giver].title, name=character_name(giver))


class NewGifts(QFrame):
    def __init__(self, shell: Shell, new: Sequence[str]) -> None:
        super().__init__()
        shown = new[-MOST_SHOWN:]
        texts = [*map(gift_text, shown)]
        lines = (
            row(Drawing("gift", GIFTS[who].paint), label(text, wrap=True), spacing=10)
            for who, text in zip(shown, texts, strict=True)
        )
        title = label(tr("%n gift(s) for you", "", len(shown)), "caps", tone="brass")
        self.choose = Button(tr("Choose your look"), partial(shell.go, routes.Look()), size="small")
        panel = frame(column(title, *lines, self.choose, spacing=5, margin=(14, 10)), "panel")
        panel.setProperty("tone", "brass")
        self.setLayout(column(STRETCH, panel, spacing=0))
        self.setAccessibleName(". ".join([title.text(), *texts]))
