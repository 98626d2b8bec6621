"""The Dou Dizhu table."""

from typing import TYPE_CHECKING

from core import doudizhu
from desktop.parts.kind import GameKind
from desktop.records import PLAYER, Table
from desktop.ui.formats import signed
from desktop.ui.i18n import tr

if TYPE_CHECKING:
    from desktop.games.doudizhu.page import CardsPage
    from desktop.window.window import Window


class DouDizhu(GameKind):
    name = "doudizhu"
    first_mode = "learn"
    avatars = ("you", "wu", "mei")

    def title(self) -> str:
        return tr("Dou Dizhu")

    def players(self) -> str:
        return tr("Three players")

    def pitch(self) -> str:
        return tr("One landlord, two peasants. Be first to empty your hand.")

    def mode_pitch(self, mode: str) -> str:
        return {
            "learn": tr("Gentle opponents and hints. Nothing is recorded"),
            "standard": tr("Careful opponents who track every card"),
            "expert": tr("Opponents who fight for the lead as a team"),
            "master": tr("Trained by self-play, and searches ahead"),
        }[mode]

    def progress(self, table: Table) -> str:
        text = tr("Hand {hand}, your total is {total}")
        return text.format(hand=table.hand, total=signed(table.totals[PLAYER]))

    def guided_game(self) -> doudizhu.Game:
        # A hand worth bidding on, which holds a straight, a triplet, pairs and a bomb.
        hands = ["34567999JJKKKK22R", "334556789TJQQAA2B", "345667788TTTJQQA2"]
        return doudizhu.from_deal(hands, "48A", first_bidder=PLAYER, seed="guided")

    def page(self, shell: "Window", table: Table, guided: bool) -> "CardsPage":
        from desktop.games.doudizhu.page import CardsPage

        return CardsPage(shell, self, table, guided)
