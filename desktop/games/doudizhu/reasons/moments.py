"""What Show me both says where a line stops."""

from ai.coach.doudizhu.both import Moment, Outcome
from ai.coach.doudizhu.kinds import Absence
from desktop.ui.i18n import tr


def moment_patterns(moment: Moment) -> list[str]:
    """What happens at the turn where a line stops, and then how the hand ends."""
    own, theirs = {
        Outcome.GOES_OUT: (
            tr("You go out with your {cards}."),
            tr("{name} goes out with the {cards}."),
        ),
        Outcome.WINS_THE_LEAD: (
            tr("You win the trick with your {cards}."),
            tr("{name} wins the trick with the {cards}."),
        ),
        Outcome.TAKES_OVER: (
            tr("You win the trick with your {cards}, and the other side never leads again."),
            _taken_over(moment),
        ),
        Outcome.SPENDS: ("", tr("{name} spends the {cards}.")),
        Outcome.TOPS: (tr("You top the {topped} with your {cards}."), ""),
        Outcome.PLAYS: (
            tr("You get rid of your {cards}."),
            tr("{name} gets rid of the {cards}."),
        ),
    }[moment.outcome]
    absences = {
        Absence.TOP_CARD: tr("No opponent spends a two or a joker on this trick."),
        Absence.OWN_PLAY: tr("You get no second play on this trick."),
        Absence.PARTNERS_PLAY: tr("Your partner {absent_name} does not get to play after you."),
        Absence.ANSWER: tr("{absent_name} does not follow."),
        Absence.CHEAP_ANSWER: tr("{absent_name} gets no cheap play in."),
        Absence.LOW_ANSWER: tr("No opponent gets rid of a low play on this trick."),
    }
    found = [absences[moment.absence]] if moment.absence else []
    if moment.later_move and moment.outcome is not Outcome.GOES_OUT:
        found.append(tr("The turning point is move {number}, in a later trick."))
    if moment.comes_round:
        found.append(tr("The trick comes round to you again."))
    found.append(own if moment.seat == moment.own_seat else theirs)
    if moment.missing:
        found.append(tr("You no longer have the {missing} that would top it."))
    if moment.turns_round and not moment.won:
        found.append(tr("But it is not enough."))
    if moment.outcome is not Outcome.GOES_OUT:
        is_own = moment.out_seat == moment.own_seat
        found.append(
            tr("In the end you go out first.")
            if is_own
            else tr("In the end {out_name} goes out first.")
        )
    if not moment.won:
        found.append(
            tr("You lose, without playing your {left}.") if moment.left else tr("You lose.")
        )
    elif moment.out_seat != moment.own_seat:
        found.append(tr("That is your partner, so you win."))
    if moment.bombs:
        found.append(
            tr("The stake is doubled by the {bombs}.")
            if moment.wild is None and not moment.bombs[1:]
            else tr("The stake is multiplied by the {bombs}.")
        )
    if moment.is_spring:
        found.append(tr("It is a spring, which doubles the score."))
    elif moment.ends_alike and not moment.bombs:
        found.append(tr("Here no bomb or spring adds to the stake."))
    return found


def _taken_over(moment: Moment) -> str:
    if moment.won:
        return tr("{name} wins the trick with the {cards}, and the landlord never leads again.")
    if moment.has_partner:
        return tr("{name} wins the trick with the {cards}, and your side never leads again.")
    return tr("{name} wins the trick with the {cards}, and you never lead again.")
