"""What the guide says during the guided hands: one as the landlord, and one as a peasant."""

from ai.coach import Hint
from core.doudizhu import PASS, Move, Play, Shape, View
from desktop.ui.i18n import tr


def tip(view: View, hint: Hint | None) -> str:
    """The tip goes with the coach's `hint`, so it stays true if the player leaves the script."""
    if view.to_act is None:
        return tr("The first empty hand wins for its side. That is the whole game!")
    if view.landlord is None and view.rules.wild:
        return tr(
            "Claim or grab the landlord. Once that is settled, one rank is drawn, and its four"
            " cards are wild."
        )
    if view.landlord is None:
        return tr(
            "Be first to empty your hand. The highest bidder is the landlord: three extra "
            "cards, alone against two. Bid high with jokers, twos or four of a kind."
        )
    if view.partner is not None and all(seat != view.seat for seat, _ in view.plays):
        return tr(
            "You are a peasant now. If you or your partner goes out before the landlord, you both"
            " win."
        )
    if new_shape := _shape_tip(view.standing or (hint.move if hint else PASS)):
        return new_shape
    if not hint:
        return tr("Each player in turn tops the last play or passes.")
    if isinstance(hint.move, Play):
        return _play_tip(view, hint.move)
    if view.standing_seat == view.partner:
        return tr("Peasants win together, so it is usually best to let your partner’s play stand.")
    if view.legal_moves() == (PASS,):
        return tr("Nothing in your hand tops that, so pass. You can still play next time.")
    return tr("You may pass even when you could top the play.")


def _shape_tip(move: Move) -> str:
    """Of the shapes that a newcomer could not guess."""
    if not isinstance(move, Play) or move.stand_ins or move.length == 1:
        return ""
    if move.shape is Shape.PAIR_RUN:
        return tr("Three or more pairs in a row make a pair run.")
    if move.shape is not Shape.STRAIGHT:
        return tr("Two or more triplets in a row make an airplane. Each may take a spare along.")
    return ""


def _wild_tip(view: View, play: Play) -> str:
    tips = []
    if play.doubles and play.stand_ins:
        tips.append(tr("Wild cards can complete a soft bomb, which doubles the stake."))
    if len(view.readings(play.cards(view.wild))) > 1:
        tips.append(tr("These cards can be read in more than one way. Raise them, and choose one."))
    if tips:
        return " ".join(tips)
    if play.stand_ins:
        return tr(
            "A gilded card is wild: it stands in for any rank but a joker. Raise it with the others"
            " to fill the gap."
        )
    if play.doubles:
        return tr("With wild cards, the rocket or a bomb of four real cards makes the stake × 4.")
    return tr("A wild card that is played alone is only its own rank, so save it to fill a gap.")


def _play_tip(view: View, play: Play) -> str:
    if view.wild is not None:
        return _wild_tip(view, play)
    if play.doubles:
        return tr(
            "A bomb is four of a kind, and the rocket is both jokers. They beat any other "
            "shape, and double the stake."
        )
    if view.standing:
        return tr(
            "Top it with the same shape, only higher. Cards rank from 3 up to ace, then twos, then"
            " the jokers."
        )
    if play.shape is Shape.STRAIGHT:
        return tr(
            "Five or more in a row, with no two or joker, make a straight. Raise one of each, "
            "then press Play."
        )
    if play.shape in (Shape.TRIPLET_WITH_SINGLE, Shape.TRIPLET_WITH_PAIR):
        return tr("Three of a kind may take a spare card or pair along.")
    if view.plays:
        return tr("Both others passed, so you may lead any shape.")
    return tr("Be first to empty your hand. Raise the cards that you want, then press Play.")
