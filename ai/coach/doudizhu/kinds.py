"""The kinds of reason at Dou Dizhu."""

from enum import Enum

from ai.coach import reasons


class Fault(reasons.Fault):
    """The idea that a mistake went against."""

    # Before the play
    BID_ON_CONTROLS = "bid_on_controls"
    TOO_MANY_LOOSE = "too_many_loose"
    READ_THE_BIDS = "read_the_bids"
    EXTRA_CARDS = "extra_cards"
    # Your own hand
    COUNT_PLAYS = "count_plays"
    KEEP_TOGETHER = "keep_together"
    HIDDEN_RUN = "hidden_run"
    SPARES = "spares"
    CARRY_THE_WEAK_SHAPE = "carry_the_weak_shape"
    FREE_RIDE = "free_ride"
    WEAKEST_LAST = "weakest_last"
    WAY_BACK = "way_back"
    LOW_FIRST = "low_first"
    LONG_FIRST = "long_first"
    SECOND_PLAY = "second_play"
    WINNERS_FIRST = "winners_first"
    SLIP_LOW = "slip_low"
    BREAK_IT_UP = "break_it_up"
    # The fight for the lead
    TAKE_THE_LEAD = "take_the_lead"
    KEEP_THE_LEAD = "keep_the_lead"
    SHUT_OUT = "shut_out"
    MAKE_THEM_PAY = "make_them_pay"
    MAKE_THEM_SPLIT = "make_them_split"
    WEAK_SPOT = "weak_spot"
    THEIR_SHAPE = "their_shape"
    WRONG_SHAPE = "wrong_shape"
    CHEAP_ANSWER = "cheap_answer"
    SIDE_LEADS = "side_leads"
    KEEP_AN_ANSWER = "keep_an_answer"
    # As a peasant
    GUARD = "guard"
    LEAD_AT_THE_DOOR = "lead_at_the_door"
    LEAVE_PARTNER = "leave_partner"
    TAKE_OVER = "take_over"
    FEED_PARTNER = "feed_partner"
    LEAD_TO_FEED = "lead_to_feed"
    ROOM_FOR_PARTNER = "room_for_partner"
    # The finish
    GO_OUT = "go_out"
    PLAN_THE_WAY_OUT = "plan_the_way_out"
    LAST_CARD = "last_card"
    LAST_TWO = "last_two"
    LAST_PLAY = "last_play"
    LAST_CARDS = "last_cards"
    LOOK_HARMLESS = "look_harmless"
    STOP_THE_RUN = "stop_the_run"
    HOLD_BACK = "hold_back"
    DRAW_OUT = "draw_out"
    KEEP_THE_BOMB = "keep_the_bomb"
    KEEP_THE_WILD = "keep_the_wild"
    SPARE_THE_BOMB = "spare_the_bomb"
    THEIR_BOMB = "their_bomb"
    BOMB_TO_WIN = "bomb_to_win"
    DOUBLE_FIRST = "double_first"
    SPRING = "spring"
    REFUTED = "refuted"  # in an ending that is solved
    # Where no idea holds
    CLOSE_BID = "close_bid"
    DEARER = "dearer"
    PLAY_OUTS = "play_outs"

    @property
    def is_finding(self) -> bool:
        return self in (Fault.CLOSE_BID, Fault.DEARER, Fault.PLAY_OUTS)


class Difference(Enum):
    """What the better move plainly does, where the play-outs single nothing out."""

    BOMB = "bomb"
    WILD = "wild"
    WHOLE = "whole"
    SPLITS = "splits"
    LONGER_RUN = "longer_run"
    FEWER_LOOSE = "fewer_loose"
    FEWER_PLAYS = "fewer_plays"
    CONTESTS = "contests"
    KEEPS = "keeps"
    PARTNERS = "partners"
    LOWER = "lower"
    LOWER_SPARES = "lower_spares"
    MORE_AT_ONCE = "more_at_once"
    NO_SPARE_LEFT = "no_spare_left"
    OTHER_SHAPE = "other_shape"
    COVERED = "covered"
    WINNER_WAITS = "winner_waits"
    HARDER = "harder"
    FREE_PLAY = "free_play"
    SHUTS_OUT = "shuts_out"
    SINGLES_WAIT = "singles_wait"
    HOLDS_LATER = "holds_later"
    MORE_OF_THE_SHAPE = "more_of_the_shape"
    WEAKEST_FIRST = "weakest_first"
    BREAKS = "breaks"
    HIGHER = "higher"


Idea = Fault | Difference


class Doubler(Enum):
    """What doubles the stake later in the hand."""

    OWN_BOMB = "own_bomb"
    SPRING = "spring"


class Absence(Enum):
    """What to point out in a line where a reason's event does not happen."""

    TOP_CARD = "top_card"
    OWN_PLAY = "own_play"
    PARTNERS_PLAY = "partners_play"
    ANSWER = "answer"
    CHEAP_ANSWER = "cheap_answer"
    LOW_ANSWER = "low_answer"


class Merit(reasons.Merit):
    """What a move does for the seat."""

    # Before the play
    STRONG_HAND = "strong_hand"
    WORTH_A_TRY = "worth_a_try"
    WEAK_HAND = "weak_hand"
    NOT_ENOUGH = "not_enough"
    # Plays
    GOES_OUT = "goes_out"
    SURE_WIN = "sure_win"
    SOLVED_WIN = "solved_win"
    FEEDS_PARTNER = "feeds_partner"
    DENIES_LAST_CARD = "denies_last_card"
    BLOCKS_LAST_CARD = "blocks_last_card"
    DRAWS_OUT = "draws_out"
    BOMBS = "bombs"
    TAKES_OVER = "takes_over"
    TAKES_THE_LEAD = "takes_the_lead"
    KEEPS_THE_LEAD = "keeps_the_lead"
    GUARDS = "guards"
    WAY_BACK = "way_back"
    SLIPS_LOW = "slips_low"
    SHEDS_LOW = "sheds_low"
    MAKES_THEM_PAY = "makes_them_pay"
    PARTNER_FOLLOWS = "partner_follows"
    CONTESTS = "contests"
    LEAVES = "leaves"
    # Passes
    LEAVES_PARTNER = "leaves_partner"
    PARTNER_ANSWERS = "partner_answers"
    SAVES_BOMB = "saves_bomb"
    SAVES_WILD = "saves_wild"
    SAVES_HIGH = "saves_high"
    KEEPS_TOGETHER = "keeps_together"
    WAITS = "waits"
