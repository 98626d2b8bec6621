"""Liar's Dice, for the registry."""

from typing import cast

from PySide6.QtGui import QPainter

from core import dice
from desktop.games.dice import cover_art
from desktop.parts.kind import GameKind, Parts, RuleOption
from desktop.records import Table
from desktop.ui.i18n import tr


class Dice(GameKind):
    name = "dice"
    first_mode = "easy"

    @property
    def parts(self) -> Parts:
        from desktop.games.dice.parts import PARTS

        return PARTS

    def title(self) -> str:
        return tr("Liar’s Dice")

    def pitch(self) -> str:
        return tr("Dice under every cup. Outbid them or catch the bluff.")

    def mode_pitch(self, mode: str) -> str:
        return {
            "learn": tr("A tutor, odds and hints. Nothing is recorded"),
            "easy": tr("Relaxed opponents who misjudge the odds"),
            "medium": tr("Opponents who weigh every call"),
            "hard": tr("Opponents who read your cup from your bids"),
            "master": tr("Trained by self-play, and hard to read"),
        }[mode]

    def rule_options(self) -> dict[str, RuleOption]:
        def counts(name: str) -> dict[int, str]:
            return {count: str(count) for count in dice.HouseRules.CHOICES[name]}

        ones = {"wild": tr("Wild"), "biddable": tr("Wild and biddable"), "plain": tr("Plain")}
        return {
            "seats": RuleOption(tr("Players"), "", counts("seats"), tr("{value} players")),
            "dice": RuleOption(tr("Dice each"), "", counts("dice"), tr("Dice each: {value}")),
            "ones": RuleOption(tr("Ones"), "", ones, tr("Ones: {value}")),
            "exact_call": RuleOption(
                tr("Exact call"), tr("Calza: say that the bid is exactly right, to regain a die")
            ),
            "one_die_round": RuleOption(
                tr("One-die round"),
                tr("Palifico: when someone falls to one die, a round with nothing wild"),
            ),
        }

    def preset_name(self, preset: str) -> str:
        return {"classic": tr("Classic"), "perudo": tr("Perudo"), "quick": tr("Quick")}[preset]

    def preset_pitch(self, preset: str) -> str:
        return {
            "classic": tr("Five dice each, and ones are wild"),
            "perudo": tr("Bids on ones, exact calls and one-die rounds"),
            "quick": tr("Three dice each, for a short game"),
        }[preset]

    def draw_preset(self, painter: QPainter, preset: str) -> None:
        cover_art.paint_preset(painter, preset)

    def progress(self, table: Table) -> str:
        game = cast(dice.Game, table.game)
        held = game.counts[table.seat]
        return tr("Round {round}, you hold %n dice", "", held).format(round=game.round)

    def guided_game(self) -> dice.Game:
        # Few dice keep it short, and the player's three fours make the first bid an easy one.
        # With this seed's later throws, the coach calls for a bluff and then for a call.
        return dice.from_throw(["144", "42", "6", "3"], opener=0, seed="guided-180")

    def draw_cover_art(self, painter: QPainter, spread: float) -> None:
        cover_art.paint_cups(painter, spread)

    def draw_emblem(self, painter: QPainter) -> None:
        cover_art.paint_emblem(painter)
