"""What the coach says of Liar's Dice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout

from ai.coach import Decision, Fault, Merit
from ai.dice import chance
from core.dice import Bid, Game, Move, View
from desktop.games.dice import words
from desktop.parts.tutor import MovePicture, Tutor
from desktop.shell.settings import Settings
from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.formats import chance_text
from desktop.ui.i18n import tr
from desktop.ui.picture import write
from desktop.ui.widgets import label

DIE = 40


class DiceTutor(Tutor):
    def merit_sentences(self, n: int) -> dict[Merit, str]:
        return {
            Merit.CALL_ODDS: tr("Going by your cup, the bid is true {chance} of the time."),
            Merit.BID_HELD: tr("Your own cup makes it true."),
            Merit.BID_ODDS: tr("You hold {number} of them, so it is true {chance} of the time."),
        }

    def fault_titles(self) -> dict[Fault, str]:
        return {
            Fault.CALLED_OWN_DICE: tr("Called your own dice"),
            Fault.CALLED_LIKELY: tr("Called a likely bid"),
            Fault.MISSED_RAISE: tr("Missed a safe raise"),
            Fault.MISSED_CALL: tr("Missed a call"),
            Fault.RAISED_TOO_FAR: tr("Raised too far"),
            Fault.WRONG_FACE: tr("Bid a weaker face"),
            Fault.RISKIER_BID: tr("Took a riskier bid"),
            Fault.TIMID_BID: tr("Raised too little"),
        }

    def fault_sentences(self, n: int) -> dict[Fault, str]:
        return {
            Fault.CALLED_OWN_DICE: tr("Your own cup already made that bid true."),
            Fault.CALLED_LIKELY: tr("Given the bids, that bid was true {chance} of the time."),
            Fault.MISSED_RAISE: tr(
                "Your call was right {chance} of the time, but the better bid was true {rival}"
                " of the"
                " time."
            ),
            Fault.MISSED_CALL: tr(
                "Given the bids, the standing bid was true only {chance} of the time."
            ),
            Fault.RAISED_TOO_FAR: tr(
                "Your bid was true {chance} of the time, but a call was right {rival} of the time."
            ),
            Fault.WRONG_FACE: tr(
                "Counting ones, you held {number} of the face you bid, and {against} of the"
                " better one."
            ),
            Fault.RISKIER_BID: tr(
                "Your bid was true {chance} of the time, and the better one {rival} of the time."
            ),
            Fault.TIMID_BID: tr(
                "The higher bid was true {rival} of the time, and left the next player less room."
            ),
        }

    def move_picture(
        self, move: Move, name: str, position: Game, settings: Settings
    ) -> MovePicture:
        return _BidPicture(name, move) if isinstance(move, Bid) else MovePicture(name)

    def details(self, decision: Decision) -> QLayout | None:
        view = decision.turn.view
        assert isinstance(view, View)
        return _odds(view, decision) if decision.verdict.odds else None


class _BidPicture(MovePicture):
    def __init__(self, name: str, bid: Bid) -> None:
        super().__init__(name)
        self._bid = bid

    def paint(self, painter: QPainter, y: float) -> None:
        font = theme.font(32, 600, serif=True)
        taken = write(painter, 0, y, f"{self._bid.quantity} ×", font, theme.INK)
        art.paint_face(painter, box(taken + 8 + DIE / 2, y, DIE), self._bid.face, dark=True)


def _odds(view: View, decision: Decision) -> QGridLayout:
    """How likely each bid in question was to be true."""
    lines = [(tr("Is it true?"), tr("Plain odds"), tr("Given the bids"))]
    for bid, given_bids in sorted(decision.verdict.odds.items()):
        plain = float(chance(view, bid))
        lines.append((words.move_text(bid), chance_text(plain), chance_text(given_bids)))
    grid = QGridLayout()
    grid.setVerticalSpacing(3)
    grid.setHorizontalSpacing(10)
    for at, line in enumerate(lines):
        for place, text in enumerate(line):
            cell = label(text, "" if at else "small", wrap=not at)
            across = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
            cell.setAlignment(across | Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(cell, at, place)
    return grid
