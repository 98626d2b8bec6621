"""What the guide says during the guided game of dice."""

from ai.coach import Hint
from ai.coach.dice.kinds import Merit
from core.dice import Bid, Reveal, View
from desktop.ui.i18n import tr

BLUFFS = Merit.SAFE_BLUFF, Merit.BLUFF


def tip(view: View, round: int, reveal: Reveal | None, hint: Hint | None) -> str:
    """The tip goes with the coach's `hint`, so it stays true if the player leaves the script."""
    if reveal:
        return tr(
            "A call lifts every cup. If the bid is there, the caller loses a die. If not, the"
            " bidder does. The last player with dice wins."
        )
    if not hint:
        return tr(
            "Each player in turn must call the bid a lie, or raise it: more dice, or as "
            "many of a higher face."
        )
    if hint.merit and hint.merit.kind is Merit.CALL_OVER_RAISE:
        return tr("When every raise is a bigger risk than calling, call: press Liar!")
    if not isinstance(hint.move, Bid):
        return tr("When a bid is too high to believe, call it: press Liar!")
    if hint.merit and hint.merit.kind in BLUFFS:
        return tr(
            "Time to bluff. Raise with dice that you don’t have: more dice, or as many of "
            "a higher face."
        )
    if round == 1 and not view.bids:
        return tr(
            "You see only your dice, but bid on everyone’s. Ones are wild: they count as "
            "any face. Press Bid."
        )
    if not view.bids:
        return tr("You open. About a third of the dice that you can’t see match any face.")
    return tr("To raise, bid more dice, or as many of a higher face.")
