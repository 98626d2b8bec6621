"""What each character gives to a player who beats it, at either game."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.records import GAME_SPECS, Store, ladder
from desktop.ui import art
from desktop.ui.art.canvas import box, rounded
from desktop.ui.i18n import tr


class LookItem(NamedTuple):
    """A portrait, a felt, a card back or a cup."""

    part: str  # a field of `Look`
    name: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """A sample of it, in a square."""
        x, y, side = rect.center().x(), rect.center().y(), min(rect.width(), rect.height())
        if self.part == "portrait":
            art.paint_avatar(painter, rect, self.name)
        elif self.part == "felt":
            art.paint_felt(painter, rounded(box(x, y, side), side / 6), felt=self.name)
        elif self.part == "back":
            art.paint_card(painter, box(x, y, side * 0.65, side * 0.91), None, back=self.name)
        else:
            art.paint_cup(painter, box(x, y, side * 11 / 13, side), cup=self.name)

    @property
    def title(self) -> str:
        return {
            "you": tr("Short hair"),
            "you-bob": tr("Bobbed hair"),
            "you-cap": tr("Blue cap"),
            "you-braid": tr("Braid"),
            "you-curls": tr("Curls"),
            "you-silver": tr("Silver hair"),
            "baize": tr("Green felt"),
            "lagoon": tr("Blue felt"),
            "claret": tr("Wine-red felt"),
            "slate": tr("Slate felt"),
            "plum": tr("Purple felt"),
            "coins": tr("Coin cards"),
            "waves": tr("Wave cards"),
            "serape": tr("Serape cards"),
            "peony": tr("Peony cards"),
            "clockwork": tr("Clockwork cards"),
            "leather": tr("Leather cups"),
            "porcelain": tr("Porcelain cups"),
            "bamboo": tr("Bamboo cups"),
            "lacquer": tr("Lacquer cups"),
            "jade": tr("Jade cups"),
        }[self.name]


GIFTS = {
    "pip": LookItem("felt", "lagoon"),
    "mei": LookItem("cup", "porcelain"),
    "tomas": LookItem("back", "waves"),
    "bao": LookItem("cup", "bamboo"),
    "rosa": LookItem("felt", "claret"),
    "jun": LookItem("felt", "slate"),
    "diego": LookItem("back", "serape"),
    "amara": LookItem("cup", "lacquer"),
    "lan": LookItem("back", "peony"),
    "omar": LookItem("back", "clockwork"),
    "wu": LookItem("cup", "jade"),
    "yun": LookItem("felt", "plum"),
}


def givers(store: Store) -> list[str]:
    """The characters whom the stored games show to have been beaten, weakest first."""
    beaten = {who for game in GAME_SPECS for who in ladder.beaten(store, game)}
    return [who for who in GIFTS if who in beaten]
