"""Facts about a position that speak for or against a move. The app puts them into words."""

from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar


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
    RASH_DOUBLE = "rash_double"
    MISSED_DOUBLE = "missed_double"
    GAVE_LEAD = "gave_lead"
    BROKE_SET = "broke_set"
    NO_PROGRESS = "no_progress"
    WRONG_SPARE = "wrong_spare"
    LET_THROUGH = "let_through"
    STRANDED = "stranded"
    SPENT_TOP = "spent_top"
    NO_WAY_BACK = "no_way_back"
    KEPT_LOWEST = "kept_lowest"
    UNGUARDED = "unguarded"
    MISSED_WEAK_SPOT = "missed_weak_spot"
    LANDLORD_GETS_OUT = "landlord_gets_out"
    PEASANT_GETS_OUT = "peasant_gets_out"
    DEARER = "dearer"
    # Liar's Dice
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
        """Whether it only reports the play-outs, because no rule fits."""
        return self in (
            Fault.LANDLORD_GETS_OUT,
            Fault.PEASANT_GETS_OUT,
            Fault.DEARER,
            Fault.ROUND_GOES_WORSE,
        )


class Merit(Enum):
    """What can be said for a move, without any search. Kept, like `Fault`."""

    ONLY_MOVE = "only_move"
    # Dou Dizhu
    STRONG_HAND = "strong_hand"
    LOW_BID = "low_bid"
    WEAK_HAND = "weak_hand"
    GOES_OUT = "goes_out"
    SURE_WIN = "sure_win"
    DENIES_LAST_CARD = "denies_last_card"
    FEEDS_PARTNER = "feeds_partner"
    LEAVES_PARTNER = "leaves_partner"
    SAVES_BOMB = "saves_bomb"
    SAVES_HIGH = "saves_high"
    KEEPS_SHAPE = "keeps_shape"
    KEEPS_CARDS = "keeps_cards"
    DOUBLES = "doubles"
    UNBEATABLE = "unbeatable"
    ONLY_BOMBS_BEAT = "only_bombs_beat"
    STOPS_RUN = "stops_run"
    GUARDS = "guards"
    WAY_BACK = "way_back"
    WEAK_SPOT = "weak_spot"
    SHEDS_LOW = "sheds_low"
    CHEAPEST = "cheapest"
    CONTESTS = "contests"
    PLAYS_LEFT = "plays_left"
    # Liar's Dice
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


Kind = TypeVar("Kind", Fault, Merit)


class Explanation(NamedTuple, Generic[Kind]):
    """A fact, and the figures that its kind quotes. The other figures are left at zero.

    A figure is of the move in question. Its `better_` twin is the same figure of the coach's move.
    """

    kind: Kind
    seat: int = 0  # the other seat that the fact is about
    points: int = 0  # expected
    better_points: int = 0
    win_chance: float = 0.0
    better_win_chance: float = 0.0
    loss_chance: float = 0.0
    better_loss_chance: float = 0.0

    # Dou Dizhu
    plays: int = 0  # the fewest that empty the hand afterwards
    better_plays: int = 0
    extra_plays: int = 0  # beyond those after the coach's move
    cards_left: int = 0  # to `seat`
    high_cards: int = 0  # the twos and jokers in the hand
    high_cards_spent: int = 0  # beyond those that the coach's move spends
    higher_unseen: int = 0  # the unseen cards that beat the single
    better_higher_unseen: int = 0
    low_singles: int = 0  # the low cards that must then go out on their own
    better_low_singles: int = 0

    # Liar's Dice
    held: int = 0  # the dice in the cup that count for the bid
    better_held: int = 0
    true: float = 0.0  # the chance that the bid is true
    better_true: float = 0.0
    called: float = 0.0  # that the next seat calls it
    caught: float = 0.0  # that the next seat calls it, and it is false
    better_caught: float = 0.0
    called_wrongly: float = 0.0  # that the next seat calls it, and it is true
    better_called_wrongly: float = 0.0
    standing_true: float = 0.0  # that the standing bid is true
    standing_exact: float = 0.0  # that it is exactly right


def figures_of(explanation: Explanation[Any]) -> dict[str, float]:
    """By name: every field but the kind."""
    return dict(zip(explanation._fields[1:], explanation[1:], strict=True))


CHANCES = {name for name, zero in Explanation._field_defaults.items() if isinstance(zero, float)}
"""The figures that are chances. The rest are whole numbers."""
