"""What the coach says for a hint or a good move."""

from ai.coach.dice.kinds import Merit
from desktop.ui.i18n import tr


def sentences() -> dict[Merit, str]:
    return {
        Merit.CALL_CERTAIN: tr("That bid can’t be true, whatever the other cups hold."),
        Merit.CALL_COUNT: tr(
            "Expect about {sum} {faces}, and that bid needs {quantity}. It is true {true} of the "
            "time."
        ),
        Merit.CALL_READ: tr(
            "By the plain count that bid is true {plain} of the time, but the bids point to few "
            "{faces}, which makes it {true}."
        ),
        Merit.CALL_OVER_RAISE: tr(
            "A call loses {true} of the time. Your safest raise, {safest}, is false {false} of "
            "the time."
        ),
        Merit.EXACT_ODDS: tr(
            "The count is exactly {quantity} in {true} of cases, and then you lose nothing."
        ),
        Merit.EXACT_REGAINS: tr(
            "The count is exactly {quantity} in {true} of cases, and then you regain a die."
        ),
        Merit.BID_HELD: tr("Your own cup makes it true."),
        Merit.HELD_OPENING: tr(
            "Your own cup makes it true, so you hear the others before you risk anything."
        ),
        Merit.BID_COUNT: tr(
            "Expect about {sum} {faces} in all, so a bid of {quantity} is true {true} of the time."
        ),
        Merit.BID_READ: tr(
            "The others’ bids point to {faces}. That lifts its odds from {plain} by the plain "
            "count to {true}."
        ),
        Merit.FREE_FACE: tr(
            "A higher face is a raise that claims no more dice. Expect about {sum} {faces}, so it "
            "is true {true} of the time."
        ),
        Merit.TRAP: tr(
            "A trap: it is true {true} of the time, yet {name} calls it and loses a die {trapped} "
            "of the time."
        ),
        Merit.PRESSES: tr(
            "It is high enough to come back to you only {back} of the time, and {name} catches "
            "it {caught} of the time."
        ),
        Merit.SAFE_BLUFF: tr(
            "A cheap bluff that hides your cup: you hold no {faces}, yet it is true {true} of the "
            "time."
        ),
        Merit.BLUFF: tr(
            "A bluff: it is true only {true} of the time, but {name} catches it just {caught} of "
            "the time. If it passes, someone else takes the next risk."
        ),
        Merit.WAY_OUT: tr(
            "Probably false, but {name} can’t see your cup, and raises it {raised} of the time. "
            "It loses {lost}, and a call {standing_true}."
        ),
        Merit.LESSER_RISK: tr(
            "The lesser risk: it loses you a die {lost} of the time, and a call would lose one "
            "{standing_true} of the time."
        ),
    }
