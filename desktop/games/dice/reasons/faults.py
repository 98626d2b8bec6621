"""What the coach says of a mistake: the idea in this position, and what the play-outs count."""

from collections.abc import Sequence
from typing import cast

from ai import coach
from ai.coach import Decision
from ai.coach.dice.kinds import Fault
from ai.coach.dice.merits import SELDOM
from ai.coach.dice.outlook import EVEN
from ai.dice.seat_record import SeatRecord
from core.dice import CALL, EXACT, WILD, Bid, View
from desktop.games.dice.reasons.quoting import bid_of, joined, quoted
from desktop.parts.coach_text import Caption
from desktop.ui.i18n import tr

MUCH_THE_SAME = 0.045  # between two risks

Words = tuple[str, ...]  # a headline, and then sentences


def titles() -> dict[coach.Fault, str]:
    """The ideas' names."""
    return {
        Fault.OWN_DICE: tr("Called your own dice"),
        Fault.PLAIN_COUNT: tr("Count before you call or raise"),
        Fault.TOO_HIGH: tr("More than you needed to claim"),
        Fault.OWN_FACE: tr("Bid what you hold"),
        Fault.CALL_OR_RAISE: tr("Weigh the call against a raise"),
        Fault.FREE_FACE: tr("A higher face was free"),
        Fault.BID_IS_EVIDENCE: tr("A bid is evidence"),
        Fault.REVEALS: tr("What the reveals showed"),
        Fault.THEIR_FACE: tr("Let the bids pick your face"),
        Fault.BELIEVABLE: tr("Too easy to catch"),
        Fault.COMES_BACK: tr("It comes back to you"),
        Fault.LEAVE_ROOM: tr("Leave yourself room"),
        Fault.HIDE_FACE: tr("Hide your best face"),
        Fault.TRAP: tr("Missed a trap"),
        Fault.SHORT_CUP: tr("Aim at the short cup"),
        Fault.ONES: tr("Bids on ones"),
        Fault.EXACT_CALL: tr("The exact call"),
        Fault.ROUND_GOES_WORSE: tr("The round goes worse"),
    }


def caption(decision: Decision, names: Sequence[str]) -> Caption:
    case = _Case(decision)
    title, *sentences = case.words()
    figures = quoted(case.view, case.fault, names, case.played, case.better)
    return Caption(
        (title or titles()[case.fault.kind]).format(**figures), joined(*sentences).format(**figures)
    )


class _Case:
    """An empty headline stands for the idea's name."""

    def __init__(self, decision: Decision) -> None:
        assert decision.fault
        self.view = cast(View, decision.turn.view)
        self.played, self.better = decision.turn.move, decision.verdict.best.move
        self.fault, self.called = decision.fault, decision.turn.move == CALL

    def words(self) -> Words:
        return self._of_the_count() or self._of_a_call() or self._of_a_bid() or self._finding()

    def _of_the_count(self) -> Words:
        match self.fault.kind:
            case Fault.OWN_DICE:
                return "", tr("Your own cup already made that bid true."), *self._risks()
            case Fault.FREE_FACE:
                text = tr(
                    "You could raise without claiming more dice: {better_bid} tops {standing}, "
                    "and you can expect about {better_sum} {better_faces}."
                )
                return "", text, *self._risks()
            case Fault.ONES if bid_of(self.view, self.played).face == WILD:
                text = tr(
                    "Nothing is wild for a bid on ones, so only a sixth of the hidden dice count. "
                    "Expect about {sum}, and you bid {quantity}."
                )
                return tr("Ones are scarce"), text, *self._risks()
            case Fault.ONES:
                text = tr(
                    "A bid on ones needs only half as many dice: {better_bid} tops {standing}, "
                    "and is true {better_true} of the time."
                )
                return tr("Switch to ones"), text, *self._risks()
            case Fault.OWN_FACE:
                return "", self._holdings(), *self._catches()
            case Fault.TOO_HIGH:
                text = tr(
                    "Each extra die makes a bid less likely: yours is true {true} of the "
                    "time, and the better one {better_true}."
                )
                return "", text, *self._catches()
        return ()

    def _holdings(self) -> str:
        if not self.view.matching(bid_of(self.view, self.played).face):
            return tr("Your cup holds {better_held} and no {faces}.")
        if WILD in self.view.cup and self.view.ones != "plain":
            return tr("Counting wild ones, your cup holds {better_held} but only {held}.")
        return tr("Your cup holds {better_held} but only {held}.")

    def _of_a_call(self) -> Words:
        match self.fault.kind:
            case Fault.PLAIN_COUNT if self.called:
                text = tr(
                    "Your own dice plus {share} of the rest come to about {plain_sum} {faces}, so "
                    "a bid of {quantity} was likely to hold."
                )
                return tr("The count was there"), text, *self._risks()
            case Fault.PLAIN_COUNT:
                text = tr(
                    "Your own dice plus {better_share} of the rest come to only about "
                    "{better_plain_sum} {better_faces}, and the bid was {better_quantity}. It was "
                    "time to call."
                )
                return tr("Too high to believe"), text, *self._risks()
            case Fault.BID_IS_EVIDENCE | Fault.REVEALS:
                return *self._reading(), *self._risks()
            case Fault.CALL_OR_RAISE if self.called:
                text = tr("A bid of {standing} may be false, but call only when no raise is safer.")
                return tr("A raise was safer"), text, *self._risks()
            case Fault.CALL_OR_RAISE:
                text = tr(
                    "A bid of {standing} may be true, but call when raising is the bigger risk."
                )
                return tr("A call was safer"), text, *self._risks()
            case Fault.EXACT_CALL if self.played == EXACT:
                text = tr(
                    "An exact call loses a die unless the count is exactly {quantity}, as it "
                    "is {true} of the time."
                )
                return tr("The exact call was too risky"), text, *self._risks()
            case Fault.EXACT_CALL:
                regains = len(self.view.cup) < self.view.rules.dice
                text = tr("The count is exactly {better_quantity} in {better_true} of cases.")
                prize = tr("A right exact call wins you a die back.") if regains else ""
                return tr("Missed the exact call"), text, prize, *self._risks()
        return ()

    def _reading(self) -> Words:
        if self.called:
            title, habit = tr("The bids pointed to {faces}"), tr("The reveals spoke for {witness}")
            text = tr(
                "By the plain count, {standing} is true {plain} of the time. But players tend to "
                "bid what they hold, and these bids make it {true}."
            )
        else:
            title, habit = (
                tr("The bids pointed to few {better_faces}"),
                tr("The reveals spoke against {witness}"),
            )
            text = tr(
                "By the plain count, {standing} is true {better_plain} of the time. But the "
                "others bid as if they held few, which makes it {better_true}."
            )
        if self.fault.kind is not Fault.REVEALS:
            return title, text
        record = SeatRecord.of(self.view.past, self.fault["witness_seat"])
        seen = tr("So far {witness} held none of the face named in {none} of {bids} bids.")
        return (
            habit,
            text,
            seen.format(none=record.holding_none, bids=record.bids, witness="{witness}"),
        )

    def _of_a_bid(self) -> Words:
        match self.fault.kind:
            case Fault.THEIR_FACE:
                text = tr(
                    "Players tend to bid what they hold. Their bids move the count of "
                    "{better_faces} by {better_read}, and that of {faces} by {read}."
                )
                return tr("The bids favoured {better_faces}"), text, *self._catches()
            case Fault.BELIEVABLE:
                return "", self._why_believed(), *self._catches()
            case Fault.COMES_BACK:
                text = tr(
                    "After your bid the turn comes back to you {back} of the time, at about "
                    "{back_as}. A bid of {better_bid} leaves the others less room, and comes back "
                    "{better_back} of the time."
                )
                return "", text, *self._risks()
            case Fault.LEAVE_ROOM:
                text = tr(
                    "When the turn comes back, you face about {back_as} after your bid, but only "
                    "about {better_back_as} after {better_bid}."
                )
                return "", text, *self._risks()
            case Fault.HIDE_FACE:
                text = tr(
                    "Your bid tells the others what you hold, which costs you when the turn comes "
                    "back. A bid of {better_bid} keeps your {faces} a secret."
                )
                return "", text, *self._risks()
            case Fault.TRAP:
                text = tr(
                    "A bid of {better_bid} is true {better_true} of the time, yet {name} calls it "
                    "and loses a die {better_trapped} of the time. Yours draws that wrong call "
                    "{trapped} of the time."
                )
                return "", text, *self._risks()
            case Fault.SHORT_CUP:
                text = tr(
                    "It matters who loses the die, and {payer} is nearest to going out. {payer} "
                    "loses one {better_pays} of the time after the better move, and {pays} after "
                    "yours."
                )
                return "", text, _lost() if self.fault["lost"] > self.fault["better_lost"] else ""
        return ()

    def _why_believed(self) -> str:
        named = {bid.face for seat, bid in self.view.bids if seat == self.fault["seat"]}
        face, better_face = (bid_of(self.view, move).face for move in (self.played, self.better))
        if better_face in named and face not in named:
            return tr("{name} has bid {better_faces}, and so is slower to doubt them.")
        return tr("A false bid costs nothing unless it is called, and {name} doubts yours more.")

    def _finding(self) -> Words:
        if self.fault["lost"] < self.fault["better_lost"] + MUCH_THE_SAME:
            return "", tr("Your own risk decides little here: it matters who else loses the die.")
        later, better_later = (self.fault.figures.get(it, 0) for it in ("later", "better_later"))
        if (
            2 * (float(later) - float(better_later))
            > self.fault["lost"] - self.fault["better_lost"]
        ):
            return "", tr("Your bid leaves you worse off when the turn comes back."), *self._risks()
        return "", *self._risks()

    def _risks(self) -> Words:
        fault = self.fault
        is_bluff = isinstance(self.better, Bid) and fault["better_true"] < EVEN
        passes = is_bluff and fault["better_caught"] <= SELDOM
        bluff = tr("That one is a bluff, but {name} catches it only {better_caught} of the time.")
        payer = tr(
            "The better move also puts more pressure on {payer}, who is nearest to going out."
        )
        return (
            self._desperate(),
            _lost(),
            bluff if passes else "",
            payer if "payer_seat" in fault.figures else "",
        )

    def _catches(self) -> Words:
        text = tr(
            "{name} catches your bid {caught} of the time, and the better one {better_caught}."
        )
        return self._desperate(), text

    def _desperate(self) -> str:
        is_desperate = self.fault["better_lost"] >= EVEN and self.better != EXACT
        return tr("Nothing was safe.") if is_desperate else ""


def _lost() -> str:
    return tr("Your move loses a die {lost} of the time, and the better one {better_lost}.")
