"""What the guide says during the guided hand."""

from core.doudizhu import PASS, Play, View
from desktop.ui.i18n import tr


def tip(view: View) -> str:
    """Tips follow the position, so they hold whatever the player chooses to do."""
    if view.to_act is None:
        return tr("The first empty hand wins for its side. That is the whole game!")
    if view.to_act != view.seat:
        return tr("Each player in turn tops the last play or passes.")
    if view.landlord is None:
        return tr(
            "The highest bidder is the landlord, takes three extra cards and plays alone against"
            " the other two. Twos, jokers and four of a kind make a hand strong. Try Bid 3."
        )
    if view.standing is None:
        if not view.plays:
            return tr(
                "Be first to empty your hand. Five or more in a row make a straight: raise one"
                " each of 3, 4, 5, 6, 7 and 8, then press Play."
            )
        return tr(
            "Both others passed, so you lead anything. Three of a kind may take a spare card or"
            " pair along. Shed low cards first, or press Hint."
        )
    plays = [move for move in view.legal_moves() if isinstance(move, Play)]
    if view.standing_seat == view.partner:
        return tr("Peasants win together, so it is usually best to let your partner’s play stand.")
    if view.legal_moves() == (PASS,):
        return tr("Nothing in your hand tops that, so pass. You can still play next time.")
    if all(play.doubles for play in plays):
        return tr(
            "Only a bomb tops that: four of a kind beats any shape and doubles the stake, win or"
            " lose. Use it, or pass and save it."
        )
    return tr(
        "Top it with the same shape, only higher, or pass. Cards rank from 3 up to ace, then"
        " twos, then the jokers."
    )
