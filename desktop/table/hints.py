"""The reason for a hint, in a sentence."""

from collections.abc import Sequence

from ai.coach import Merit, merit_of
from core import Move, View
from desktop.ui.formats import chance_text
from desktop.ui.i18n import tr


def hint_reason(view: View, move: Move, names: Sequence[str]) -> str:
    reason = merit_of(view, move)
    n = reason.number
    sentence = {
        Merit.ONLY_MOVE: tr("It is your only move."),
        Merit.HAND_STRENGTH: tr(
            "You need %n play(s) to go out, and hold {against} of the twos and jokers.", "", n
        ),
        Merit.GOES_OUT: tr("It empties your hand and wins."),
        Merit.SURE_WIN: tr("It starts a run of plays that nobody can stop."),
        Merit.DENIES_LAST_CARD: tr("{name} has one card left, and cannot follow this."),
        Merit.FEEDS_PARTNER: tr("Your partner {name} has one card left, and may go out on this."),
        Merit.LEAVES_PARTNER: tr("The play on the table is your partner’s, so let it stand."),
        Merit.SAVES_HIGH: tr("Beating it would cost a two, a joker or a bomb."),
        Merit.KEEPS_SHAPE: tr("Nothing that beats it brings you closer to going out."),
        Merit.KEEPS_CARDS: tr("You keep your cards, which go out in %n play(s).", "", n),
        Merit.UNBEATABLE: tr("No opponent can beat it, and it leaves you %n play(s).", "", n),
        Merit.ONLY_BOMBS_BEAT: tr(
            "Only a bomb or the rocket can beat it, and it leaves you %n play(s).", "", n
        ),
        Merit.PLAYS_LEFT: tr("It leaves you %n play(s) to go out.", "", n),
        Merit.CALL_ODDS: tr("Going by your cup, the bid is true {chance} of the time."),
        Merit.BID_HELD: tr("Your own cup makes it true."),
        Merit.BID_ODDS: tr("You hold {number} of them, so it is true {chance} of the time."),
    }[reason.kind]
    return sentence.format(
        number=n, against=reason.against, chance=chance_text(reason.chance), name=names[reason.seat]
    )
