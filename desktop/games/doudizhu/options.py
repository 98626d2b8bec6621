"""The settings of the card table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from core.doudizhu import ACE, Card
from desktop.parts.options import Options, Toggle
from desktop.shell.settings import Setting, Settings
from desktop.ui import art
from desktop.ui.i18n import tr

COUNTER = Setting("doudizhu.counter", True)
AUTO_PASS = Setting("doudizhu.auto_pass", False)
AUTO_FINISH = Setting("doudizhu.auto_finish", True)
GROUPED = Setting("doudizhu.grouped", False)  # switched at the table
LARGE_CARDS = Setting("doudizhu.large_cards", False)
FOUR_COLOUR = Setting("doudizhu.four_colour", False)


class CardsOptions(Options):
    def toggles(self) -> list[Toggle]:
        return [
            Toggle(COUNTER, tr("Card counter"), tr("Shows the cards you haven’t seen yet")),
            Toggle(
                AUTO_PASS, tr("Automatic pass"), tr("Passes when nothing you hold beats the table")
            ),
            Toggle(
                AUTO_FINISH, tr("Automatic last play"), tr("Goes out when your hand is one play")
            ),
            Toggle(LARGE_CARDS, tr("Larger cards"), previewed=True),
            Toggle(FOUR_COLOUR, tr("Four-colour suits"), previewed=True),
        ]

    def preview(self, settings: Settings) -> QWidget:
        return _Preview(settings)


class _Preview(QFrame):
    """A card of each suit, as the settings would have it."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setProperty("role", "felt")
        self.setMinimumHeight(72)
        self.setMaximumHeight(160)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = min(self.height(), self.width() / 3)  # so that four cards fit side by side
        height = room * (0.84 if LARGE_CARDS.get(self._settings) else 0.7)
        four_colour = FOUR_COLOUR.get(self._settings)
        rect = QRectF(0, 0, height * 5 / 7, height)
        with QPainter(self) as p:
            for place, suit in enumerate("shcd"):
                offset = QPointF((place - 1.5) * (rect.width() + 8), 0)
                rect.moveCenter(QRectF(self.rect()).center() + offset)
                card = Card(ACE - place, suit)
                art.paint_card(p, rect, card, four_colour=four_colour, compact=False)
