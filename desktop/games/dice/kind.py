"""Liar's Dice, for the registry."""

from typing import cast

from PySide6.QtGui import QPainter

from core import dice
from desktop.games.dice import still_life
from desktop.parts.kind import GameKind, Parts
from desktop.records import PLAYER, Table
from desktop.ui.i18n import tr


class Dice(GameKind):
    name = "dice"
    first_mode = "easy"
    opponents = ("mei", "bao", "wu", "lan", "jun")

    @property
    def parts(self) -> Parts:
        from desktop.games.dice.parts import PARTS

        return PARTS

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
        # With this seed's later throws, the coach calls for a bluff and then for a call.
        return dice.from_throw(["144", "42", "6", "3"], PLAYER, seed="guided-84")

    def draw_still_life(self, painter: QPainter, spread: float) -> None:
        still_life.paint_cups(painter, spread)

    def draw_emblem(self, painter: QPainter) -> None:
        still_life.paint_emblem(painter)

    def par_text(self) -> str:
        return tr("A Hard bot in your seat")
