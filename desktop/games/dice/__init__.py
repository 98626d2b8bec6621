"""The Liar's Dice table."""

from typing import TYPE_CHECKING, cast

from core import dice
from desktop.parts.kind import GameKind
from desktop.records import PLAYER, Table
from desktop.ui.i18n import tr

if TYPE_CHECKING:
    from desktop.games.dice.page import DicePage
    from desktop.window.window import Window


class Dice(GameKind):
    name = "dice"
    first_mode = "easy"
    avatars = ("you", "mei", "bao", "wu")

    def title(self) -> str:
        return tr("Liar’s Dice")

    def players(self) -> str:
        return tr("Four players")

    def pitch(self) -> str:
        return tr("Five hidden dice each. Outbid them or catch the bluff.")

    def mode_pitch(self, mode: str) -> str:
        return {
            "learn": tr("Live odds and hints. Nothing is recorded"),
            "easy": tr("Relaxed opponents who misjudge the odds"),
            "medium": tr("Opponents who weigh every call"),
            "hard": tr("Opponents who read your cup from your bids"),
            "master": tr("Trained by self-play, and hard to read"),
        }[mode]

    def progress(self, table: Table) -> str:
        game = cast(dice.Game, table.game)
        held = game.counts[PLAYER]
        return tr("Round {round}, you hold %n dice", "", held).format(round=game.round)

    def guided_game(self) -> dice.Game:
        # Few dice keep it short, and the player's three fours make the first bid an easy one.
        return dice.from_throw(["144", "42", "6", "3"], PLAYER, seed="guided")

    def page(self, shell: "Window", table: Table, guided: bool) -> "DicePage":
        from desktop.games.dice.page import DicePage

        return DicePage(shell, self, table, guided)
