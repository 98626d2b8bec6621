"""Facts about a position that speak for or against a move. The app puts them into words."""

from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar


class Fault(Enum):
    """The kinds of mistake. Kept reviews hold these values, so they never change."""

    # Dou Dizhu
    OVERBID = "overbid"
    UNDERBID = "underbid"
    MISSED_OUT = "missed_out"
    MISSED_SURE_WIN = "missed_sure_win"
    FED_LAST_CARD = "fed_last_card"
    WEAK_BLOCK = "weak_block"
    FED_LAST_PAIR = "fed_last_pair"
    STARVED_PARTNER = "starved_partner"
    OVERTOOK_PARTNER = "overtook_partner"
    RISKY_BOMB = "risky_bomb"
    EARLY_BOMB = "early_bomb"
    MISSED_BOMB = "missed_bomb"
    BROKE_ROCKET = "broke_rocket"
    BROKE_BOMB = "broke_bomb"
    BROKE_STRAIGHT = "broke_straight"
    MORE_PLAYS = "more_plays"
    LET_RUN = "let_run"
    MISSED_LEAD = "missed_lead"
    MISSED_DISCARD = "missed_discard"
    SPENT_HIGH = "spent_high"
    KEPT_LOW = "kept_low"
    # Liar's Dice
    CALLED_OWN_DICE = "called_own_dice"
    CALLED_LIKELY = "called_likely"
    MISSED_RAISE = "missed_raise"
    MISSED_CALL = "missed_call"
    RAISED_TOO_FAR = "raised_too_far"
    WRONG_FACE = "wrong_face"
    RISKIER_BID = "riskier_bid"
    TIMID_BID = "timid_bid"


class Merit(Enum):
    """What can be said for a move, without any search."""

    ONLY_MOVE = auto()
    # Dou Dizhu
    HAND_STRENGTH = auto()
    GOES_OUT = auto()
    SURE_WIN = auto()
    DENIES_LAST_CARD = auto()
    FEEDS_PARTNER = auto()
    LEAVES_PARTNER = auto()
    SAVES_HIGH = auto()
    KEEPS_SHAPE = auto()
    KEEPS_CARDS = auto()
    UNBEATABLE = auto()
    ONLY_BOMBS_BEAT = auto()
    PLAYS_LEFT = auto()
    # Liar's Dice
    CALL_ODDS = auto()
    BID_HELD = auto()
    BID_ODDS = auto()


Kind = TypeVar("Kind", Fault, Merit)


class Reason(NamedTuple, Generic[Kind]):
    """A fact and its figures. Their meanings are given where each kind is found."""

    kind: Kind
    number: int = 0
    against: int = 0  # a second number, to set beside the first
    chance: float = 0.0
    rival_chance: float = 0.0
    seat: int = 0  # the other seat that the fact is about
