"""What is true of each idea and plain difference, beyond its own test."""

from enum import Flag, auto

from ai.coach.doudizhu.kinds import Difference, Fault, Idea


class Trait(Flag):
    # What it turns on, which picks its grounds.
    KEEPING = auto()  # a card or a play for later
    LEAD = auto()  # taking it
    HEIGHT = auto()  # how high to play
    SHAPE = auto()  # which to lead
    COVER = auto()  # the cards that win a lead back
    LONG_PLAY = auto()  # leading it while there is a lead
    TIDINESS = auto()  # a count of plays
    PARTNER = auto()  # what suits the partner
    THEIRS = auto()  # what suits an opponent
    STAKE = auto()  # a bomb or a spring
    # What it advises, which no good move may belie.
    FORBIDS = auto()  # one use of some cards
    FAULTS_THE_SHAPE = auto()  # that was led
    SHEDS = auto()  # tidying the seat's own hand
    HOLDS_UP = auto()  # an opponent
    LETS_IT_STAND = auto()  # the partner's play
    RUNS_OUT = auto()  # going out, after which nothing else needs saying
    # How much it explains.
    PROVABLE = auto()  # by the one line of an open ending, on which any other would pass too
    DECISIVE = auto()  # the hand ends on it, however else it could have been saved
    EVIDENT = auto()  # anyone can see it, so it says more than an idea that is not telling
    REPORTS = auto()  # only what happens, so a difference that shows in the cards says more
    SAYS_LITTLE = auto()  # nearly any high card has it to its credit
    LOOSELY_NAMED = auto()  # its name says less than that of the shape to lead
    COUNTS_THEIR_CARDS = auto()  # its sentence says who is nearly out


T = Trait

TRAITS: dict[Idea, Trait] = {
    Fault.GO_OUT: T.RUNS_OUT | T.PROVABLE | T.DECISIVE,
    Fault.DOUBLE_FIRST: T.STAKE | T.RUNS_OUT,
    Fault.WINNERS_FIRST: T.HEIGHT | T.RUNS_OUT | T.PROVABLE | T.DECISIVE,
    Fault.LAST_CARD: T.HEIGHT | T.PROVABLE | T.DECISIVE | T.COUNTS_THEIR_CARDS,
    Fault.LAST_TWO: T.HEIGHT | T.PROVABLE | T.DECISIVE | T.COUNTS_THEIR_CARDS,
    Fault.LAST_PLAY: T.DECISIVE | T.COUNTS_THEIR_CARDS,
    Fault.FEED_PARTNER: T.PARTNER | T.DECISIVE,
    Fault.BOMB_TO_WIN: T.STAKE,
    Fault.SPARE_THE_BOMB: T.KEEPING | T.STAKE,
    Fault.STOP_THE_RUN: T.HEIGHT | T.HOLDS_UP,
    Fault.KEEP_THE_BOMB: T.STAKE | T.FORBIDS,
    Fault.KEEP_THE_WILD: T.STAKE | T.FORBIDS,
    Fault.LEAVE_PARTNER: T.LETS_IT_STAND,
    Fault.CARRY_THE_WEAK_SHAPE: T.FORBIDS,
    Fault.SPARES: T.HEIGHT,
    Fault.KEEP_TOGETHER: T.FORBIDS | T.SHEDS,
    Fault.LEAD_TO_FEED: T.HEIGHT,
    Fault.GUARD: T.HEIGHT | T.HOLDS_UP,
    Fault.TAKE_OVER: T.LEAD | T.HEIGHT | T.HOLDS_UP,
    Fault.TAKE_THE_LEAD: T.LEAD | T.HEIGHT | T.HOLDS_UP,
    Fault.FREE_RIDE: T.FORBIDS,
    Fault.WAY_BACK: T.COVER | T.FAULTS_THE_SHAPE,
    Fault.HOLD_BACK: T.KEEPING | T.FORBIDS,
    Fault.SLIP_LOW: T.SHEDS,
    Fault.WEAKEST_LAST: T.HEIGHT | T.SHAPE,
    Fault.MAKE_THEM_SPLIT: T.FAULTS_THE_SHAPE,
    Fault.WEAK_SPOT: T.HEIGHT,
    Fault.LAST_CARDS: T.HOLDS_UP,
    Fault.THEIR_SHAPE: T.THEIRS | T.FAULTS_THE_SHAPE | T.HOLDS_UP,
    Fault.LOW_FIRST: T.SHAPE | T.SHEDS,
    Fault.LONG_FIRST: T.SHAPE | T.LONG_PLAY,
    Fault.COUNT_PLAYS: T.TIDINESS | T.SHEDS,
    Fault.PLAN_THE_WAY_OUT: T.HEIGHT | T.REPORTS,
    Fault.HIDDEN_RUN: T.FORBIDS,
    Fault.SHUT_OUT: T.HEIGHT | T.HOLDS_UP,
    Fault.LEAD_AT_THE_DOOR: T.SHAPE | T.FAULTS_THE_SHAPE | T.HOLDS_UP,
    Fault.KEEP_THE_LEAD: (
        T.HEIGHT | T.SHAPE | T.LONG_PLAY | T.HOLDS_UP | T.SAYS_LITTLE | T.LOOSELY_NAMED
    ),
    Fault.SECOND_PLAY: T.COVER | T.FAULTS_THE_SHAPE,
    Fault.MAKE_THEM_PAY: T.HEIGHT | T.SHAPE | T.HOLDS_UP | T.SAYS_LITTLE,
    Fault.WRONG_SHAPE: (
        T.HEIGHT
        | T.SHAPE
        | T.THEIRS
        | T.FAULTS_THE_SHAPE
        | T.REPORTS
        | T.SAYS_LITTLE
        | T.LOOSELY_NAMED
        | T.COUNTS_THEIR_CARDS
    ),
    Fault.CHEAP_ANSWER: T.SHAPE | T.THEIRS | T.FAULTS_THE_SHAPE | T.HOLDS_UP | T.SAYS_LITTLE,
    Fault.SPRING: T.STAKE,
    Fault.KEEP_AN_ANSWER: T.KEEPING | T.FORBIDS,
    Fault.ROOM_FOR_PARTNER: T.SHAPE | T.PARTNER | T.REPORTS,
    Fault.SIDE_LEADS: (
        T.HEIGHT | T.SHAPE | T.PARTNER | T.THEIRS | T.REPORTS | T.SAYS_LITTLE | T.LOOSELY_NAMED
    ),
    Fault.PLAY_OUTS: T.PARTNER | T.THEIRS | T.LOOSELY_NAMED,
    Difference.BOMB: T.FORBIDS | T.EVIDENT,
    Difference.WILD: T.FORBIDS,
    Difference.PARTNERS: T.LETS_IT_STAND,
    Difference.WHOLE: T.FORBIDS | T.EVIDENT,
    Difference.LONGER_RUN: T.FORBIDS | T.EVIDENT,
    Difference.SPLITS: T.FORBIDS,
    Difference.WINNER_WAITS: T.FORBIDS,
    Difference.FEWER_LOOSE: T.TIDINESS,
    Difference.FEWER_PLAYS: T.TIDINESS,
    Difference.LOWER: T.KEEPING,
    Difference.CONTESTS: T.LEAD | T.HEIGHT | T.HOLDS_UP,
    Difference.KEEPS: T.KEEPING,
    Difference.COVERED: T.COVER | T.FAULTS_THE_SHAPE,
    Difference.MORE_AT_ONCE: T.LONG_PLAY | T.FORBIDS,
    Difference.OTHER_SHAPE: T.HEIGHT,
    Difference.MORE_OF_THE_SHAPE: T.FAULTS_THE_SHAPE,
    Difference.FREE_PLAY: T.LEAD | T.HOLDS_UP,
    Difference.SHUTS_OUT: T.HOLDS_UP,
    Difference.HARDER: T.HEIGHT | T.HOLDS_UP | T.LOOSELY_NAMED,
    Difference.BREAKS: T.FORBIDS,
    Difference.WEAKEST_FIRST: T.FAULTS_THE_SHAPE | T.LOOSELY_NAMED,
}


def has(idea: Idea, traits: Trait) -> bool:
    """Whether it has any of them."""
    return bool(TRAITS.get(idea, Trait(0)) & traits)
