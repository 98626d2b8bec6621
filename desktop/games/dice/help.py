"""Help for Liar's Dice."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QWidget

from desktop.parts.help import Help, example, figure, section, table
from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.picture import Picture

DIE, DIE_STEP = 28, 33


class DiceHelp(Help):
    def rules(self) -> list[QWidget]:
        return [_idea(), _bidding(), _calling(), _scoring(), _advice(), _levels(), _opponents()]

    def controls(self) -> list[QWidget]:
        return [_keys()]


def _idea() -> QWidget:
    return section(
        tr("The idea"),
        tr(
            "Four players each hide five dice under a cup. You see only your own, but you bid on "
            "all of them."
        ),
        tr(
            "Bids climb until someone calls “Liar!”. Whoever is wrong loses a die, and the last "
            "player with dice wins."
        ),
    )


def _bidding() -> QWidget:
    return section(
        tr("Making a bid"),
        tr("A bid of 4 × 5 says that at least four of the dice on the table count as fives."),
        example(
            tr("Ones are wild"),
            tr("This cup holds three fives: two real ones and a wild one."),
            _throw((5, 5, 1, 3, 6), 5),
        ),
        tr(
            "Ones already count as every face, so they can’t be bid. Choose a face from 2 to 6, "
            "and any quantity up to the number of dice in play."
        ),
        tr("The opener must bid. Then, going clockwise, each player raises or calls."),
        tr(
            "To raise, bid more dice of any face, or as many dice of a higher face. After 2 × 4 "
            "you could bid 2 × 5, or 3 × 2. At the highest possible bid, you can only call."
        ),
    )


def _calling() -> QWidget:
    return section(
        tr("Calling a bluff"),
        tr("A call lifts every cup, and the bid’s face is counted together with the ones."),
        table(
            (tr("Enough dice"), tr("The bid was true. The caller loses a die.")),
            (tr("Too few"), tr("The bid was false. The bidder loses a die.")),
        ),
        tr(
            "All dice are thrown again, and the loser opens the next round. If that was their last "
            "die, the next player still in opens."
        ),
        tr(
            "House rules: there is no exact call, and no special round when someone is down to one "
            "die."
        ),
    )


def _scoring() -> QWidget:
    return section(
        tr("Scoring"),
        table(
            (tr("First place"), tr("300 points, plus 20 for each die you still hold")),
            (tr("Second place"), tr("200 points")),
            (tr("Third place"), tr("100 points")),
            (tr("Fourth place"), tr("No points")),
        ),
        tr(
            "The game ends as soon as you are out. Your place is settled by then, just behind "
            "everyone still in, so there is no need to watch the bots finish."
        ),
    )


def _advice() -> QWidget:
    return section(
        tr("Advice for beginners"),
        table(
            (
                tr("Count a third"),
                tr(
                    "With wild ones, about a third of the dice you can’t see match any face. Add "
                    "your own: with 15 hidden and 2 matching in your cup, expect 7."
                ),
            ),
            (
                tr("Know when to call"),
                tr(
                    "A bid well above that number is probably false. When a raise would be even "
                    "less likely, call."
                ),
            ),
            (
                tr("Listen to the bids"),
                tr(
                    "Players tend to bid what they hold. A face that keeps coming up is probably "
                    "plentiful."
                ),
            ),
            (
                tr("Bluff now and then"),
                tr("A low bid on a face you lack risks little, and keeps your cup a secret."),
            ),
        ),
    )


def _levels() -> QWidget:
    return section(
        tr("Levels"),
        tr(
            "Learn seats you with Easy opponents, and shows the odds and hints as you play. "
            "Nothing is recorded."
        ),
        tr(
            "Easy, Medium, Hard and Master differ only in how well they think. The dice are "
            "equally fair at every level."
        ),
    )


def _opponents() -> QWidget:
    return section(
        tr("What the bots can see"),
        tr(
            "A bot sees its own dice, how many dice each cup holds and this round’s bids. It never "
            "sees under another cup."
        ),
    )


def _keys() -> QWidget:
    return section(
        tr("Liar’s Dice"),
        table(
            ("↑  ↓", tr("Change the quantity")),
            ("←  →  2–6", tr("Choose the face")),
            (tr("Enter", "key"), tr("Make the bid")),
            ("L", tr("Call “Liar!”")),
            (tr("Enter or Space"), tr("Go on after the cups are lifted")),
        ),
    )


def _throw(faces: Sequence[int], bid_face: int) -> QLabel:
    """A throw, with the dice that count for `bid_face` raised and the others dark."""
    width = DIE + DIE_STEP * (len(faces) - 1)
    name = tr("Dice: {faces}").format(faces=", ".join(map(str, faces)))
    return figure(Picture(width, 2 * DIE, _paint_dice, (faces, bid_face), margin=2), name)


def _paint_dice(p: QPainter, _rect: QRectF, faces: Sequence[int], bid_face: int) -> None:
    for place, face in enumerate(faces):
        counts = face in (1, bid_face)
        spot = QRectF(place * DIE_STEP, DIE / 2 - 6 * counts + 3, DIE, DIE)
        art.paint_face(p, spot, face, dark=not counts)
