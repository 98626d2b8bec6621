"""The kinds of reason at Liar's Dice."""

from ai.coach import reasons


class Fault(reasons.Fault):
    """The idea that a mistake went against. `ideas.py` has the test and the claim of each."""

    # The count
    OWN_DICE = "called_own_dice"
    PLAIN_COUNT = "plain_count"
    TOO_HIGH = "too_high"
    OWN_FACE = "own_face"
    CALL_OR_RAISE = "call_or_raise"
    FREE_FACE = "free_face"
    # Reading
    BID_IS_EVIDENCE = "bid_is_evidence"
    REVEALS = "reveals"
    THEIR_FACE = "their_face"
    SCARCE_FACE = "scarce_face"
    # Bluffing
    KNOWN_FACE = "known_face"
    BELIEVABLE = "believable"
    COMES_BACK = "comes_back"
    OVERREACH = "overreach"
    LEAVE_ROOM = "leave_room"
    HIDE_FACE = "hide_face"
    DECOY = "decoy"
    TRAP = "trap"
    # Who loses, and Perudo
    SHORT_CUP = "short_cup"
    BIG_CUP = "big_cup"
    ONES = "ones"
    EXACT_CALL = "exact_call"

    ROUND_GOES_WORSE = "round_goes_worse"

    @property
    def is_finding(self) -> bool:
        return self is Fault.ROUND_GOES_WORSE


class Merit(reasons.Merit):
    CALL_CERTAIN = "call_certain"
    CALL_COUNT = "call_count"
    CALL_READ = "call_read"
    CALL_OVER_RAISE = "call_over_raise"
    EXACT_ODDS = "exact_odds"
    EXACT_REGAINS = "exact_regains"
    BID_HELD = "bid_held"
    HELD_OPENING = "held_opening"
    BID_COUNT = "bid_count"
    BID_READ = "bid_read"
    FREE_FACE = "free_face"
    TRAP = "trap"
    PRESSES = "presses"
    SAFE_BLUFF = "safe_bluff"
    BLUFF = "bluff"
    WAY_OUT = "way_out"
    LESSER_RISK = "lesser_risk"
