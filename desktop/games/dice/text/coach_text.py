"""What the coach says of Liar's Dice."""

from PySide6.QtGui import QPainter

from ai import coach
from ai.coach import scale_of
from ai.coach.dice.kinds import Fault, Merit
from core.dice import Bid, Game, Move, View
from desktop.parts.coach_text import CoachText, MovePicture
from desktop.shell.settings import Settings
from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr
from desktop.ui.picture import write

DIE = 40


class DiceCoachText(CoachText):
    def merit_sentences(self, n: int) -> dict[coach.Merit, str]:
        return {
            Merit.CALL_CERTAIN: tr("That bid can’t be true, whatever the other cups hold."),
            Merit.CALL_ODDS: tr(
                "Going by your cup and the bids, that bid is true only {standing_true} of the time."
            ),
            Merit.CALL_FOR_WANT_OF_A_BID: tr(
                "That bid is true {standing_true} of the time, but a raise would do no better."
            ),
            Merit.EXACT_ODDS: tr(
                "That bid is exactly right {standing_exact} of the time, which is worth the risk "
                "here."
            ),
            Merit.BID_HELD: tr("Your own cup makes it true."),
            Merit.HELD_OPENING: tr(
                "Your own cup makes it true, so you hear the others before you risk anything."
            ),
            Merit.BAIT: tr(
                "A trap: it is true {true} of the time, yet {name} calls it and loses a die "
                "{called_wrongly} of the time."
            ),
            Merit.HELD_BAIT: tr(
                "A trap: your own cup makes it true, yet {name} calls it and loses a die "
                "{called_wrongly} of the time."
            ),
            Merit.PRESSES: tr(
                "It leaves the others less room than a safer bid. It is true {true} of the time, "
                "and {name} catches it {caught} of the time."
            ),
            Merit.BID_ODDS: tr(
                "You hold {held}. Going by the bids too, it is true {true} of the time."
            ),
            Merit.BID_ODDS_WITH_WILDS: tr(
                "You hold {held}, counting wild ones. Going by the bids too, it is true {true} of "
                "the time."
            ),
            Merit.SAFE_BLUFF: tr(
                "A bluff that hides your cup: you hold none, yet it is true {true} of the time. "
                "{name} calls it {called} of the time."
            ),
            Merit.BLUFF: tr(
                "A bluff: it is true only {true} of the time. {name} calls it {called} of the "
                "time, and otherwise you are off the hook."
            ),
            Merit.LAST_RESORT: tr(
                "A bluff, since nothing is safe: it is true {true} of the time, and {name} calls "
                "it {called} of the time."
            ),
            Merit.LESSER_RISK: tr(
                "A bluff, since nothing is safe: {name} catches it {caught} of the time, but a "
                "call would lose {standing_true} of the time."
            ),
        }

    def fault_titles(self) -> dict[coach.Fault, str]:
        return {
            Fault.CALLED_OWN_DICE: tr("Called your own dice"),
            Fault.CALLED_LIKELY: tr("Called a likely bid"),
            Fault.MISSED_RAISE: tr("A raise was safer"),
            Fault.MISSED_CALL: tr("Missed a call"),
            Fault.RAISED_TOO_FAR: tr("Raised too far"),
            Fault.WRONG_FACE: tr("Bid a weaker face"),
            Fault.RISKIER_BID: tr("Took a riskier bid"),
            Fault.TIMID_BID: tr("Raised too little"),
            Fault.WRONG_EXACT: tr("A long shot at the exact call"),
            Fault.MISSED_EXACT: tr("Missed the exact call"),
            Fault.CAUGHT_MORE: tr("Too easy to catch"),
            Fault.MISSED_BAIT: tr("Missed a trap"),
            Fault.ROUND_GOES_WORSE: tr("The round goes worse"),
        }

    def fault_sentences(self, n: int) -> dict[coach.Fault, str]:
        return {
            Fault.CALLED_OWN_DICE: tr("Your own cup already made that bid true."),
            Fault.CALLED_LIKELY: tr(
                "Given the bids, that bid was true {standing_true} of the time."
            ),
            Fault.MISSED_RAISE: tr(
                "Calling loses you a die {standing_true} of the time. The better bid is caught "
                "only {better_caught} of the time."
            ),
            Fault.MISSED_CALL: tr(
                "Given the bids, the standing bid was true only {standing_true} of the time."
            ),
            Fault.RAISED_TOO_FAR: tr(
                "Your bid is caught {caught} of the time. A call loses only {standing_true} of "
                "the time."
            ),
            Fault.WRONG_FACE: tr(
                "Your cup had {held} for the face you bid and {better_held} for the better one, "
                "so your bid was true {true} of the time against {better_true}."
            ),
            Fault.RISKIER_BID: tr(
                "Your bid was true {true} of the time, and the better one {better_true} of the "
                "time."
            ),
            Fault.TIMID_BID: tr(
                "A low bid is likelier to come back round to you. The higher one leaves less "
                "room, and is caught only {better_caught} of the time."
            ),
            Fault.WRONG_EXACT: tr(
                "The bid was exactly right only {standing_exact} of the time, and a wrong exact "
                "call costs a die."
            ),
            Fault.MISSED_EXACT: tr(
                "The bid was exactly right {standing_exact} of the time, which made the exact "
                "call worth its risk."
            ),
            Fault.CAUGHT_MORE: tr(
                "{name} catches your bid {caught} of the time, and the better one only "
                "{better_caught} of the time."
            ),
            Fault.MISSED_BAIT: tr(
                "{name} calls the better bid and loses a die {better_called_wrongly} of the time. "
                "Yours does that only {called_wrongly} of the time."
            ),
            Fault.ROUND_GOES_WORSE: tr(
                "With the round played out, your move leads to {points} points on "
                "average, and the better one to {better_points}."
            ),
        }

    def yardstick(self) -> str:
        return tr(
            "At dice, a cost of 100 is a die thrown away: {slip} make a slip, and {blunder} a "
            "blunder. Strong players vary their bids, so the cost is measured from their average."
        ).format(**scale_of("dice")._asdict())

    def basis(self, view: View) -> str:
        return tr("A cost of 100 is one die, measured from Master’s mix of moves.")

    def move_picture(
        self, move: Move, name: str, position: Game, settings: Settings
    ) -> MovePicture:
        return _BidPicture(name, move) if isinstance(move, Bid) else MovePicture(name)


class _BidPicture(MovePicture):
    def __init__(self, name: str, bid: Bid) -> None:
        super().__init__(name)
        self._bid = bid

    def paint(self, painter: QPainter, y: float) -> None:
        font = theme.font(32, 600, serif=True)
        taken = write(painter, 0, y, f"{self._bid.quantity} ×", font, theme.INK)
        art.paint_face(painter, box(taken + 8 + DIE / 2, y, DIE), self._bid.face, dark=True)
