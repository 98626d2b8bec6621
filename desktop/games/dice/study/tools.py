"""Liar's Dice on the study screens."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ai.coach import Decision, scale_of
from core.dice import RULES, Bid, Game, Move
from core.sheet import Sheet
from desktop.games.dice.study.game_entry import DiceGameEntry
from desktop.games.dice.study.move_input import DiceMoveInput
from desktop.games.dice.table import pictures
from desktop.parts.board import Board
from desktop.parts.study import GameEntry, MoveInput, StudyTools
from desktop.shell.settings import Settings
from desktop.table.text.flaws import all_cups_advice
from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.formats import number
from desktop.ui.i18n import tr

MANY = 3  # dice of one face in one cup, at which its cell is marked most strongly


class DiceTools(StudyTools):
    def move_input(self, board: Board[Any]) -> MoveInput:
        return DiceMoveInput()

    def game_entry(self, settings: Settings) -> GameEntry:
        return DiceGameEntry(settings)

    def example(self) -> str:
        return tr("cups: 11345 / ????? / ??\nme: four fives\nnext: 5x5\nprevious: liar")

    def caveat(self, game: Game, sheet: Sheet) -> str:
        taken = tr("Taken to be %n players, with full cups.", "", game.seats)
        return f"{taken} {all_cups_advice()}" if sheet.piles_assumed else ""

    def paint_move(
        self, painter: QPainter, rect: QRectF, move: Move, game: Game, settings: Settings, ink: str
    ) -> bool:
        if isinstance(move, Bid):
            side = min(rect.height(), 32)
            x, y = (
                rect.left() + side * (0.95 if move.quantity < 10 and ink == theme.INK else 1.45),
                rect.center().y(),
            )
            pictures.paint_bid(painter, x, y, side, move, dark=ink == theme.INK)
        return isinstance(move, Bid)

    def cost_meaning(self, decision: Decision) -> str:
        """A cost of 100 is a die."""
        shares = {
            3: tr("a sliver of a die"),
            10: tr("about a tenth of a die"),
            17: tr("about a sixth of a die"),
            20: tr("about a fifth of a die"),
            25: tr("about a quarter of a die"),
            33: tr("about a third of a die"),
            40: tr("about two fifths of a die"),
            50: tr("about half a die"),
            60: tr("about three fifths of a die"),
            67: tr("about two thirds of a die"),
            75: tr("about three quarters of a die"),
            80: tr("about four fifths of a die"),
            90: tr("nearly a whole die"),
            100: tr("about a whole die"),
            120: tr("more than a whole die"),
        }
        cost = scale_of(RULES.name).cost_of(decision.verdict)
        return shares[min(shares, key=lambda share: abs(share - cost))]

    def guess_text(self) -> str:
        return tr("The other cups are a guess: one likely throw, and maybe not the real one.")

    def holdings_title(self) -> str:
        return tr("Their dice")

    def holdings_caption(self) -> str:
        return tr("What they probably hold: the dice that count for each face, with any wild ones")

    def holding_name(self, piece: int) -> str:
        return tr("Face {value}").format(value=piece)

    def paint_holding(self, painter: QPainter, rect: QRectF, piece: int) -> None:
        art.paint_face(painter, box(rect.center().x(), rect.center().y(), rect.height() - 2), piece)

    def holding_figure(self, figure: float) -> tuple[str, float]:
        return number(figure, 1), min(figure / MANY, 1)
