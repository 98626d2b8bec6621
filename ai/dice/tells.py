"""What can be seen of a player's habits once the cups are lifted.

A tell is something that a seat either did or did not do when it had the chance. Odds here are the
plain ones, from that seat's own cup.
"""

from enum import IntEnum, auto


class Tell(IntEnum):
    # It called, when the odds of the standing bid were:
    CALLS_HOPELESS = 0  # under 15%
    CALLS_UNLIKELY = auto()  # 15% to 30%
    CALLS_DOUBTFUL = auto()  # 30% to 45%
    CALLS_EVEN = auto()  # 45% to 60%
    CALLS_LIKELY = auto()  # 60% to 75%
    CALLS_SOLID = auto()  # over 75%
    # It called, when its safest raise was likelier to be true than the call to be right:
    CALLS_OVER_FAR_SAFER_RAISE = auto()  # by over 40 points
    CALLS_OVER_SAFER_RAISE = auto()  # by 15 to 40
    CALLS_OVER_LIKE_RAISE = auto()  # by up to 15, or was up to 10 less likely
    CALLS_OVER_RISKIER_RAISE = auto()  # was less likely still
    # It called a bid with odds of 25% to 65%:
    CALLS_BACKED_FACE = auto()  # on a face that two other seats had named
    CALLS_NEW_FACE = auto()  # on a face that nobody had named before
    CALLS_JUMP = auto()  # that was higher than it had to be
    CALLS_EXACT = auto()  # of its calls, where the rules allow it

    OPENS_BEST_FACE = auto()
    OPENS_WORST_FACE = auto()
    OPENS_LOW = auto()  # under three quarters of the dice expected to count
    OPENS_HIGH = auto()  # above that
    OPENS_VERY_HIGH = auto()  # by two dice or more
    OPENS_AT_RISK = auto()  # with odds under 55%
    OPENS_SAFE = auto()  # with odds over 85%

    RAISES_BEST_FACE = auto()
    RAISES_WORST_FACE = auto()
    ENTERS_ON_WORST_FACE = auto()  # with its first raise of the round
    RAISES_SAFEST_FACE = auto()
    RAISES_RISKY_FACE = auto()  # when another was 20 points safer
    KEEPS_FACE = auto()
    KEEPS_RISKIER_FACE = auto()  # when another was safer
    NAMES_NEW_FACE = auto()
    RETURNS_TO_OWN_FACE = auto()
    JUMPS = auto()
    JUMPS_WITH_ROOM = auto()  # when one die more still had even odds
    RAISES_AT_RISK = auto()  # with odds under 35%
    CRAWLS = auto()  # stays low, as in `OPENS_LOW`, when it can

    BIDS_SIXES = auto()
    BIDS_MISSING_FACE = auto()  # one that none of its dice count for

    # These show when a bid says nothing of the cup.
    BIDS_AVERAGE = auto()  # the dice that the whole table is expected to hold, rounded down
    KEEPS_QUANTITY = auto()
    JUMPS_WHEN_RICH = auto()  # holding more than its share of the face
    JUMPS_WHEN_POOR = auto()
    PICKS_BEST_FACE_LATE = auto()  # when no bid is left at or below the average


HABITS = 2 * len(Tell)  # numbers that sum up a seat: how often it did each, and how often not
