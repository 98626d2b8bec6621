"""The kinds of reason at Liar's Dice."""

from ai.coach import reasons


class Fault(reasons.Fault):
    CALLED_OWN_DICE = "called_own_dice"
    CALLED_LIKELY = "called_likely"
    MISSED_RAISE = "missed_raise"
    MISSED_CALL = "missed_call"
    RAISED_TOO_FAR = "raised_too_far"
    WRONG_FACE = "wrong_face"
    RISKIER_BID = "riskier_bid"
    TIMID_BID = "timid_bid"
    WRONG_EXACT = "wrong_exact"
    MISSED_EXACT = "missed_exact"
    CAUGHT_MORE = "caught_more"
    MISSED_BAIT = "missed_bait"
    ROUND_GOES_WORSE = "round_goes_worse"

    @property
    def is_finding(self) -> bool:
        return self is Fault.ROUND_GOES_WORSE


class Merit(reasons.Merit):
    CALL_CERTAIN = "call_certain"
    CALL_ODDS = "call_odds"
    CALL_FOR_WANT_OF_A_BID = "call_for_want_of_a_bid"
    EXACT_ODDS = "exact_odds"
    BID_HELD = "bid_held"
    HELD_OPENING = "held_opening"
    BAIT = "bait"
    HELD_BAIT = "held_bait"
    PRESSES = "presses"
    BID_ODDS = "bid_odds"
    BID_ODDS_WITH_WILDS = "bid_odds_with_wilds"
    SAFE_BLUFF = "safe_bluff"
    BLUFF = "bluff"
    LAST_RESORT = "last_resort"
    LESSER_RISK = "lesser_risk"
