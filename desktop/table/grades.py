"""Grades and mistakes in the player's words."""

from collections.abc import Sequence

from ai.coach import Fault, Grade, Reason
from core import View, doudizhu
from desktop.ui.formats import chance_text, number
from desktop.ui.i18n import tr


def grade_text(grade: Grade) -> str:
    return {
        Grade.FORCED: tr("Forced"),
        Grade.BEST: tr("Best", "a grade"),
        Grade.FINE: tr("Fine", "a grade"),
        Grade.SLIP: tr("Slip", "a grade"),
        Grade.BLUNDER: tr("Blunder"),
    }[grade]


def points_text(view: View, points: float) -> str:
    """A card hand is often played for a point or two, so there fractions matter."""
    cards = isinstance(view, doudizhu.View)
    return number(points, 1 if cards else 0, sign=cards)


def fault_title(fault: Fault) -> str:
    return {
        Fault.OVERBID: tr("Bid too high"),
        Fault.UNDERBID: tr("Bid too low"),
        Fault.MISSED_OUT: tr("Missed going out"),
        Fault.MISSED_SURE_WIN: tr("Missed a sure win"),
        Fault.FED_LAST_CARD: tr("Fed a last card"),
        Fault.WEAK_BLOCK: tr("Blocked too low"),
        Fault.FED_LAST_PAIR: tr("Fed a last pair"),
        Fault.STARVED_PARTNER: tr("Didn’t feed your partner"),
        Fault.OVERTOOK_PARTNER: tr("Overtook your partner"),
        Fault.RISKY_BOMB: tr("Bombed while behind"),
        Fault.EARLY_BOMB: tr("Bombed too soon"),
        Fault.MISSED_BOMB: tr("Held back a bomb"),
        Fault.BROKE_ROCKET: tr("Split the rocket"),
        Fault.BROKE_BOMB: tr("Split a bomb"),
        Fault.BROKE_STRAIGHT: tr("Broke a straight"),
        Fault.MORE_PLAYS: tr("Left more plays"),
        Fault.LET_RUN: tr("Let an opponent run"),
        Fault.MISSED_LEAD: tr("Missed the lead"),
        Fault.MISSED_DISCARD: tr("Passed up a discard"),
        Fault.SPENT_HIGH: tr("Spent high cards"),
        Fault.KEPT_LOW: tr("Kept low cards"),
        Fault.CALLED_OWN_DICE: tr("Called your own dice"),
        Fault.CALLED_LIKELY: tr("Called a likely bid"),
        Fault.MISSED_RAISE: tr("Missed a safe raise"),
        Fault.MISSED_CALL: tr("Missed a call"),
        Fault.RAISED_TOO_FAR: tr("Raised too far"),
        Fault.WRONG_FACE: tr("Bid a weaker face"),
        Fault.RISKIER_BID: tr("Took a riskier bid"),
        Fault.TIMID_BID: tr("Raised too little"),
    }[fault]


def fault_text(reason: Reason[Fault], names: Sequence[str]) -> str:
    sentences = _card_sentences(reason.number) | _dice_sentences()
    return sentences[reason.kind].format(
        number=reason.number,
        against=reason.against,
        chance=chance_text(reason.chance),
        rival=chance_text(reason.rival_chance),
        name=names[reason.seat],
    )


def _card_sentences(n: int) -> dict[Fault, str]:
    return {
        Fault.OVERBID: tr(
            "With %n play(s) to go out and {against} of the twos and jokers, the hand was too weak"
            " for that bid.",
            "",
            n,
        ),
        Fault.UNDERBID: tr(
            "With %n play(s) to go out and {against} of the twos and jokers, the hand was worth a"
            " higher bid.",
            "",
            n,
        ),
        Fault.MISSED_OUT: tr("You could have played all your cards at once, and won."),
        Fault.MISSED_SURE_WIN: tr(
            "The better move began a run of plays that no opponent could stop."
        ),
        Fault.FED_LAST_CARD: tr(
            "{name} had one card left, which might beat your single but never the better play."
        ),
        Fault.WEAK_BLOCK: tr(
            "{name} had one card left: %n unseen card(s) beat your single, against {against} for"
            " the better one.",
            "",
            n,
        ),
        Fault.FED_LAST_PAIR: tr(
            "{name} had two cards left, perhaps a higher pair, and could not follow the better"
            " play."
        ),
        Fault.STARVED_PARTNER: tr(
            "Your partner {name} had one card left, and a low single might have let it out."
        ),
        Fault.OVERTOOK_PARTNER: tr(
            "The play on the table was your partner’s, who had %n card(s) left.", "", n
        ),
        Fault.RISKY_BOMB: tr("It doubled the stake with only a {chance} chance to win."),
        Fault.EARLY_BOMB: tr(
            "It spent a bomb or the rocket while you still needed %n play(s) to go out.", "", n
        ),
        Fault.MISSED_BOMB: tr("The better play doubled the stake with a {chance} chance to win."),
        Fault.BROKE_ROCKET: tr("It split the two jokers, which together beat everything."),
        Fault.BROKE_BOMB: tr("It took cards from a four of a kind, which could have been a bomb."),
        Fault.BROKE_STRAIGHT: tr(
            "It broke a straight, so you needed %n more play(s) to go out.", "", n
        ),
        Fault.MORE_PLAYS: tr(
            "It left you %n more play(s) to go out than the better move did.", "", n
        ),
        Fault.LET_RUN: tr(
            "{name} had only %n card(s) left, and your pass left that play standing.", "", n
        ),
        Fault.MISSED_LEAD: tr(
            "Opponents could have beaten the better play only with a bomb or the rocket."
        ),
        Fault.MISSED_DISCARD: tr(
            "Playing would have cut your plays to go out from {number} to {against}."
        ),
        Fault.SPENT_HIGH: tr(
            "It spent {number} more of your twos and jokers than the better move."
        ),
        Fault.KEPT_LOW: tr(
            "A lower play of the same shape would have done, and kept your higher cards."
        ),
    }


def _dice_sentences() -> dict[Fault, str]:
    return {
        Fault.CALLED_OWN_DICE: tr("Your own cup already made that bid true."),
        Fault.CALLED_LIKELY: tr("Given the bids, that bid was true {chance} of the time."),
        Fault.MISSED_RAISE: tr(
            "Your call was right {chance} of the time, but the better bid was true {rival} of the"
            " time."
        ),
        Fault.MISSED_CALL: tr(
            "Given the bids, the standing bid was true only {chance} of the time."
        ),
        Fault.RAISED_TOO_FAR: tr(
            "Your bid was true {chance} of the time, but a call was right {rival} of the time."
        ),
        Fault.WRONG_FACE: tr(
            "Counting ones, you held {number} of the face you bid, and {against} of the better one."
        ),
        Fault.RISKIER_BID: tr(
            "Your bid was true {chance} of the time, and the better one {rival} of the time."
        ),
        Fault.TIMID_BID: tr(
            "The higher bid was true {rival} of the time, and left the next player less room."
        ),
    }
