"""What the coach says of a mistake: the idea in this position, and what the play-outs count."""

from collections.abc import Sequence
from typing import cast

from ai import coach
from ai.coach import Decision
from ai.coach.dice.choice import CLEARLY
from ai.coach.dice.ideas import IDEAS, loses_more_when_back, named_only
from ai.coach.dice.kinds import Fault
from ai.coach.dice.outlook import EVEN
from ai.coach.dice.sums import TENTHS
from ai.dice.odds import needed
from ai.dice.seat_record import SeatRecord
from core.dice import CALL, EXACT, WILD, Bid, Move, View, parse_move
from core.dice.view import height
from desktop.games.dice.reasons.quoting import bid_of, joined, quoted
from desktop.games.dice.text.words import faces_text
from desktop.parts.coach_text import Caption
from desktop.ui.i18n import tr

MUCH_THE_SAME = 0.045  # between two risks
SMALL_PART = 0.2  # of a cost, which needs no word
FORGIVEN = 0.15  # of a die: more than measuring from Master's mix takes off a cost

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
        Fault.SCARCE_FACE: tr("The others seemed to lack that face"),
        Fault.KNOWN_FACE: tr("A face already bid is believed"),
        Fault.BELIEVABLE: tr("Too easy to catch"),
        Fault.COMES_BACK: tr("It comes back to you"),
        Fault.OVERREACH: tr("Make them overreach"),
        Fault.LEAVE_ROOM: tr("Leave yourself room"),
        Fault.HIDE_FACE: tr("Hide your best face"),
        Fault.DECOY: tr("Lead them to a face that you lack"),
        Fault.TRAP: tr("Missed a trap"),
        Fault.SHORT_CUP: tr("Aim at the short cup"),
        Fault.BIG_CUP: tr("Aim at the bigger cup"),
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


def _bids_point_to(more: int, fewer: int) -> str:
    text = tr("The bids so far point more to {more} than to {fewer}.")
    return text.format(more=faces_text(more), fewer=faces_text(fewer))


class _Case:
    """An empty headline stands for the idea's name."""

    def __init__(self, decision: Decision) -> None:
        assert decision.fault
        self.view = cast(View, decision.turn.view)
        self.played, self.better = decision.turn.move, decision.verdict.best.move
        self.fault, self.called = decision.fault, decision.turn.move == CALL
        self.verdict, self.added_risk = (
            decision.verdict,
            self.fault["lost"] - self.fault["better_lost"],
        )

    def words(self) -> Words:
        reason = self._of_the_count() or self._of_a_call() or self._of_a_bid()
        if not reason and self.added_risk < MUCH_THE_SAME:
            return "", tr("Your own risk decides little here: it matters who else loses the die.")
        return *(reason or self._finding()), self._rest_of_the_cost()

    def _of_the_count(self) -> Words:
        match self.fault.kind:
            case Fault.OWN_DICE:
                return "", tr("Your own cup already made that bid true."), *self._risks()
            case Fault.FREE_FACE:
                text = tr(
                    "You could raise without claiming more dice: {better_bid} tops {standing}, "
                    "and is true {better_true} of the time."
                )
                return "", text, self._why_that_face(), *self._risks()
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
                return "", self._holdings(), *self._risks_or_catches()
            case Fault.TOO_HIGH:
                text = tr(
                    "Each extra die makes a bid less likely: yours is true {true} of the "
                    "time, and the better one {better_true}."
                )
                return "", text, *self._risks_or_catches()
        return ()

    def _holdings(self) -> str:
        if not self.view.matching(bid_of(self.view, self.played).face):
            return tr("Your cup holds {better_held} and no {faces}.")
        if WILD in self.view.cup and self.view.ones != "plain":
            return tr("Counting wild ones, your cup holds {better_held} but only {held}.")
        return tr("Your cup holds {better_held} but only {held}.")

    def _why_that_face(self) -> str:
        """What backs the better bid's face more than the one that was bid or called."""
        view, face, better = self.view, bid_of(self.view, self.played).face, self.better
        if not isinstance(better, Bid) or WILD in (face, better.face):
            return ""
        if view.matching(better.face) > view.matching(face):
            return self._holdings()
        is_named = any(seat != view.seat and bid.face == better.face for seat, bid in view.bids)
        is_read = is_named and self.fault["better_read"] > max(self.fault["read"], 0)
        return _bids_point_to(better.face, face) * is_read

    def _which_raise(self) -> str:
        """After a wrong call, why the better bid is on another face."""
        better, standing = self.better, self.view.standing
        if not (self.called and standing and isinstance(better, Bid)):
            return ""
        if better.quantity == standing.quantity and WILD not in (better.face, standing.face):
            return tr("So raise, and a higher face needs no more dice.")
        return self._why_that_face()

    def _of_a_call(self) -> Words:
        match self.fault.kind:
            case Fault.PLAIN_COUNT if self.called and not self._sum_reaches(self.played, "sum"):
                text = tr(
                    "Beyond your own dice, a bid of {standing} needed only {missing} of the other "
                    "{hidden}. It is true {true} of the time."
                )
                return tr("That bid needed little"), text, self._which_raise(), *self._risks()
            case Fault.PLAIN_COUNT if self.called:
                text = tr(
                    "Your own dice plus {share} of the rest come to about {plain_sum} {faces}."
                )
                read = tr("The bids make that {sum}.") * bool(self.fault["read"])
                verdict = tr("So a bid of {quantity} was likely to hold.")
                raised = self._which_raise()
                return tr("The count was there"), text, read, verdict, raised, *self._risks()
            case Fault.PLAIN_COUNT:
                text = tr(
                    "Your own dice plus {better_share} of the rest come to about "
                    "{better_plain_sum} {better_faces}."
                )
                read = tr("The bids make that {better_sum}.") * bool(self.fault["better_read"])
                verdict = tr("That is short of {better_quantity}, so it was time to call.")
                return tr("Too high to believe"), text, read, verdict, *self._risks()
            case Fault.BID_IS_EVIDENCE | Fault.REVEALS:
                return *self._reading(), self._which_raise(), *self._risks()
            case Fault.CALL_OR_RAISE:
                return self._call_or_raise()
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
                worth_it = tr("That is worth the added risk to your own die.")
                worth_it *= regains and self.added_risk < 0
                return tr("Missed the exact call"), text, prize, worth_it, *self._risks()
        return ()

    def _call_or_raise(self) -> Words:
        if not self.called:
            text = tr("A bid of {standing} may be true, but call when raising is the bigger risk.")
            return tr("A call was safer"), text, *self._risks()
        text = tr("A call on {standing} is a gamble, so first look for a safer raise.")
        likely = tr(
            "Expect about {better_sum} {better_faces}, so {better_bid} is true {better_true} of "
            "the time."
        )
        likely *= self._sum_reaches(self.better, "better_sum")
        return tr("A raise was safer"), text, likely, *self._risks()

    def _sum_reaches(self, move: Move, figure: str) -> bool:
        """A bid can be likely with a sum just short of it, but that sum is no argument for it."""
        return bool(self.fault[figure] >= TENTHS * bid_of(self.view, move).quantity)

    def _reading(self) -> Words:
        if self.called:
            title, habit = tr("The bids pointed to {faces}"), tr("The reveals spoke for {witness}")
            text = tr(
                "Players tend to bid what they hold. Their bids lift the odds of {standing} from "
                "{plain} to {true}."
            )
            title *= bid_of(self.view, self.better).face == bid_of(self.view, self.played).face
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
            return title, text, "" if self.called else self._why_few()
        record = SeatRecord.of(self.view.past, self.fault["witness_seat"])
        seen = tr("So far {witness} has had the face named in {held} of {bids} bids.")
        return (
            habit,
            text,
            seen.format(
                held=record.bids - record.holding_none, bids=record.bids, witness="{witness}"
            ),
        )

    def _why_few(self) -> str:
        """The others did name the face, and yet are read as holding few.

        A seat that bid only other faces is reason enough, and has its line in the picture.
        """
        face = bid_of(self.view, self.better).face
        others = {seat for seat, _ in self.view.bids} - {self.view.seat}
        if others - {seat for seat, bid in self.view.bids if bid.face == face}:
            return ""
        if next(seat for seat, bid in self.view.bids if bid.face == face) == self.view.seat:
            return tr("You named {better_faces} first, and they may only be counting on yours.")
        return tr("A player with more {better_faces} would probably have bid otherwise.")

    def _of_a_bid(self) -> Words:
        match self.fault.kind:
            case Fault.THEIR_FACE:
                text = tr(
                    "Players tend to bid what they hold. Their bids lift the odds of {better_bid} "
                    "from {better_plain} to {better_true}, and yours is true {true} of the time."
                )
                return tr("The bids favoured {better_faces}"), text, *self._risks_or_catches()
            case Fault.SCARCE_FACE:
                text = tr(
                    "The others bid as if they held few {faces}. That cuts your bid’s odds from "
                    "{plain} to {true}, and the better one is true {better_true} of the time."
                )
                return "", text, *self._risks_or_catches()
            case Fault.KNOWN_FACE:
                return "", self._why_believed(), *self._catches(explained=True)
            case Fault.BELIEVABLE:
                text = tr(
                    "{name} cannot see your cup, and so goes by how many you claim: "
                    "{better_quantity} is easier to believe than {quantity}."
                )
                return "", text, *self._catches(explained=True)
            case Fault.COMES_BACK:
                text = tr(
                    "Your bid is easy to top, so the turn comes back {back} of the time, and you "
                    "must then call or top about {back_as}. The better bid is higher, and the turn "
                    "comes back {better_back} of the time."
                )
                return "", text, *self._risks()
            case Fault.OVERREACH:
                text = tr(
                    "After your bid the turn comes back at about {back_as}. The better bid pushes "
                    "the others up to about {better_back_as}, which is easier to call."
                )
                return "", text, self._why_easier_to_call(), *self._risks()
            case Fault.LEAVE_ROOM:
                text = tr(
                    "After your bid the turn comes back at about {back_as}, and your safest raise "
                    "is then {way_out}. After the better one it is about {better_back_as}, and "
                    "{better_way_out} is enough."
                )
                return "", text, *self._risks()
            case Fault.HIDE_FACE:
                text = tr(
                    "The others take up the face that you name. The bid that comes back is on "
                    "{faces} {on_face} of the time, and your own {faces} make it riskier to call. "
                    "After {better_bid} that falls to {better_on_face}."
                )
                return "", text, *self._risks()
            case Fault.DECOY:
                text = tr(
                    "The others take up the face that you name. After {better_bid}, the bid that "
                    "comes back is on {better_faces} {better_on_face} of the time, against "
                    "{on_face} after yours. Only you know that you hold none, so it is easier to "
                    "call."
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
                    "Each rival who goes out lifts you a place, and none is nearer to it than "
                    "{payer}, who loses a die {better_pays} of the time after the better move, "
                    "and {pays} after yours."
                )
                return "", text, *self._of_the_aim()
            case Fault.BIG_CUP:
                text = tr(
                    "It matters who loses the die: {payer} has more dice than {spared}, and is the "
                    "greater threat. {payer} loses one {better_pays} of the time after the better "
                    "move, and {pays} after yours."
                )
                return "", text, *self._of_the_aim()
        return ()

    def _why_easier_to_call(self) -> str:
        """It needs more of the hidden dice, or else only the bids can have made it less likely."""
        back, better_back = (
            cast(Bid, parse_move(self.fault[name])) for name in ("back_as", "better_back_as")
        )
        needs, better_needs = needed(self.view, back), needed(self.view, better_back)
        if needs <= 0 or WILD in (back.face, better_back.face):
            return ""
        if better_needs > needs:
            text = tr("That needs {more} from the other cups, and not just {fewer}.")
            return text.format(more=better_needs, fewer=needs)
        return _bids_point_to(back.face, better_back.face)

    def _why_believed(self) -> str:
        face, better_face = (bid_of(self.view, move).face for move in (self.played, self.better))
        if named_only(self.view, self.fault["seat"], better_face, face):
            return tr("{name} has bid {better_faces}, and so is slower to doubt them.")
        if named_only(self.view, self.view.seat, better_face, face):
            return tr("You bid {better_faces} earlier, so {name} is readier to believe them now.")
        return tr(
            "{name} has heard more bids on {better_faces} than on {faces} in this round, and so "
            "is slower to doubt them."
        )

    def _finding(self) -> Words:
        """No one idea accounts for it. So it says how the bids differ, and when the die is lost."""
        played, better, fault = self.played, self.better, self.fault
        if not (isinstance(played, Bid) and isinstance(better, Bid)):
            return self._call_or_raise() if EXACT not in (played, better) else ("", *self._risks())
        caught, later = (fault[way] - fault[f"better_{way}"] for way in ("caught", "later"))
        if caught > later:
            return *self._why_caught(played, better), *self._catches()
        title, difference = self._how_they_differ(played, better)
        holds_more = self.view.matching(better.face) > self.view.matching(played.face)
        when = tr("The difference shows on your next turn.")
        if fault["back"] >= fault["better_back"] + CLEARLY:
            when = tr(
                "The turn comes back to you {back} of the time after yours, and {better_back} "
                "after the better one."
            )
        risks = self._desperate(), self._both_risks(), self._why_it_gets_by()
        return title, self._holdings() * holds_more, difference, when, *risks

    def _why_caught(self, played: Bid, better: Bid) -> tuple[str, str]:
        title = tr("Too easy to catch")
        if self.fault["better_true"] <= self.fault["true"]:
            return title, tr("A false bid loses only if called, and yours is called more often.")
        if self.view.matching(better.face) > self.view.matching(played.face):
            return title, self._holdings()
        odds = tr("Your bid is true {true} of the time, and the better one {better_true}.")
        if why := self._why_that_face():
            return tr("The bids favoured {better_faces}"), joined(why, odds)
        return title, odds

    def _how_they_differ(self, played: Bid, better: Bid) -> tuple[str, str]:
        view, held = self.view, self.view.matching(played.face)
        most = max(view.matching(bid.face) for bid in view.raises())
        told = (view.seat, played.face) in ((seat, bid.face) for seat, bid in view.bids)
        if held == most > view.matching(better.face) and not told:
            return tr("Your bid shows your cup"), tr(
                "Your bid points the others to a face that you hold, {faces}. The better one keeps "
                "those hidden, in reserve."
            )
        if height(better, view.ones) > height(played, view.ones):
            return tr("Press harder"), tr(
                "Your bid leaves the others more low raises. The better one is higher, so they "
                "must take their risks sooner."
            )
        return tr("No need to go so high"), tr(
            "The better bid is lower, so it keeps more raises open for you."
        )

    def _risks(self) -> Words:
        why = self._why_it_gets_by() or self._why_a_true_bid_loses()
        return self._desperate(), self._both_risks(), why

    def _both_risks(self) -> str:
        return tr("Your move loses a die {lost} of the time, and the better one {better_lost}.")

    def _why_a_true_bid_loses(self) -> str:
        """Where a bid loses plainly more often than it is false, and the idea does not say why."""
        fault, idea = self.fault, IDEAS.get(cast(Fault, self.fault.kind))
        if idea and idea.claim is loses_more_when_back:
            return ""
        return tr("Even a true bid can lose later, when the turn comes back.") * any(
            isinstance(move, Bid) and fault[f"{it}lost"] >= 1 - fault[f"{it}true"] + CLEARLY
            for it, move in (("", self.played), ("better_", self.better))
        )

    def _of_the_aim(self) -> Words:
        """How the better move makes that rival lose, and what it does to one's own risk."""
        worth_it = tr("That is worth the added risk to your own die.") * (self.added_risk < 0)
        return self._how_it_lands(), worth_it

    def _how_it_lands(self) -> str:
        fault = self.fault
        if not isinstance(self.better, Bid):
            return tr("The bid on the table is {payer}’s, and a call tests it at once.")
        if fault["payer_seat"] != fault["seat"]:
            return tr(
                "{name} raises the better bid {better_passed} of the time, so a higher one "
                "goes round to {payer}, who must call it or top it."
            )
        lured = fault["better_trapped"] - float(fault.figures.get("trapped", 0))
        if lured >= (fault["better_pays"] - fault["pays"]) / 2:
            return tr(
                "{name} is next, and wrongly calls the better bid {better_trapped} of the time."
            )
        return tr(
            "{name} is next, and tops the better bid {better_passed} of the time, at the risk of "
            "going too high."
        )

    def _risks_or_catches(self) -> Words:
        """Of a better bid that is truer. The picture's risks are enough, if they show the gap."""
        return self._risks() if self.added_risk >= MUCH_THE_SAME else self._catches()

    def _catches(self, explained: bool = False) -> Words:
        """The picture gives the whole risk, so that follows wherever it is more."""
        fault = self.fault
        text = tr(
            "{name} catches your bid {caught} of the time, and the better one {better_caught}."
        )
        in_all = tr("With later turns, the risks are {lost} and {better_lost}.")
        in_all *= bool(fault["later"] or fault["better_later"])
        if not explained:
            return self._desperate(), text, in_all, self._why_it_gets_by()
        less_true = tr("The better bid is less often true, but a bid loses only if it is called.")
        return self._desperate(), less_true * (fault["better_true"] < fault["true"]), text, in_all

    def _why_it_gets_by(self) -> str:
        """Of a better bid that may well be false, and loses less often than it is."""
        fault = self.fault
        saved = 1 - fault["better_true"] - fault["better_lost"]
        if "better_raised" not in fault.figures or saved < MUCH_THE_SAME:
            return ""
        if fault["better_raised"] < EVEN:
            return tr(
                "A false bid loses only if called, and {name} lets the better one pass "
                "{better_raised} of the time."
            )
        face = bid_of(self.view, self.better).face
        if any(seat == fault["seat"] and bid.face == face for seat, bid in self.view.bids):
            return tr(
                "A false bid loses only if called. {name} has bid {better_faces} too, and raises "
                "the better bid {better_raised} of the time."
            )
        match fault.figures.get("better_needs"):
            case None:
                return tr(
                    "A false bid loses only if called. {name} cannot see your cup, and raises the "
                    "better bid {better_raised} of the time."
                )
            case 0:
                return tr(
                    "A false bid loses only if called. {name} raises the better bid "
                    "{better_raised} of the time, even with no {better_faces}."
                )
        return tr(
            "A false bid loses only if called. {name} raises the better bid {better_raised} of the "
            "time, mostly with {better_needs} or more."
        )

    def _desperate(self) -> str:
        is_desperate = self.fault["better_lost"] >= EVEN and self.better != EXACT
        return tr("Nothing was safe.") if is_desperate else ""

    def _rest_of_the_cost(self) -> str:
        """Where the cost plainly differs from the added risk that the picture shows."""
        if self.fault.kind in (Fault.SHORT_CUP, Fault.BIG_CUP, Fault.EXACT_CALL):
            return ""
        rest = self.verdict.given_away - self.added_risk
        if rest < -FORGIVEN:
            return tr("The cost is less than the added risk: who else loses counts too.")
        if rest < max(MUCH_THE_SAME, SMALL_PART * self.verdict.given_away):
            return ""
        if "spared_seat" in self.fault.figures:
            return tr("The better move also aims at {payer}, a greater threat than {spared}.")
        if "payer_seat" in self.fault.figures:
            return tr("The better move also puts more risk on {payer}, who is short of dice.")
        return tr("The rest of the cost lies in who else loses the die.")
