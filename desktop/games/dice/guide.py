"""What the guide says during the guided game of dice."""

from core.dice import Reveal, View
from desktop.ui.i18n import tr


def tip(view: View, round: int, reveal: Reveal | None) -> str:
    """Tips follow the position, so they hold whatever the player chooses to do."""
    if reveal:
        return tr(
            "A call lifts every cup. If the bid is there, the caller loses a die. If not, the"
            " bidder does. The last player with dice wins."
        )
    if view.to_act != view.seat:
        return tr("Each player in turn must raise the bid or call it a lie.")
    if round == 1 and not view.bids:
        return tr(
            "You see only your own dice. Ones are wild, so you hold three fours. Bid that the"
            " whole table holds at least three: set 3, pick the four, and press Bid."
        )
    if not view.bids:
        return tr(
            "You open. Expect about a third of the dice you can’t see to match any face, and"
            " add your own."
        )
    if round <= 2:
        return tr(
            "Too many to believe? Press Liar! Otherwise raise: more dice, or as many of a"
            " higher face."
        )
    return tr(
        "Compare the odds below. Call when the bid is unlikely and no raise is safe. The bulb"
        " gives a hint. Real games start with five dice each."
    )
