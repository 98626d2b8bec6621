"""The idea of a hint or a good move, in a few words."""

from ai.coach.dice.kinds import Merit
from desktop.ui.i18n import tr


def merit_headlines() -> dict[Merit, str]:
    return {
        Merit.CALL_CERTAIN: tr("It can’t be true", "a headline"),
        Merit.CALL_COUNT: tr("The count says call", "a headline"),
        Merit.CALL_READ: tr("The bids give it away", "a headline"),
        Merit.CALL_OVER_RAISE: tr("A call beats a raise", "a headline"),
        Merit.EXACT_ODDS: tr("The count may be exact", "a headline"),
        Merit.EXACT_REGAINS: tr("Play to regain a die", "a headline"),
        Merit.BID_HELD: tr("Bid what you hold", "a headline"),
        Merit.HELD_OPENING: tr("Open safely, and listen", "a headline"),
        Merit.BID_COUNT: tr("Bid by the count", "a headline"),
        Merit.BID_READ: tr("Follow their bids", "a headline"),
        Merit.FREE_FACE: tr("Raise the face alone", "a headline"),
        Merit.TRAP: tr("Invite the call", "a headline"),
        Merit.PRESSES: tr("Pass the risk on", "a headline"),
        Merit.SAFE_BLUFF: tr("Hide your cup", "a headline"),
        Merit.BLUFF: tr("A bluff worth its risk", "a headline"),
        Merit.WAY_OUT: tr("Bluff your way out", "a headline"),
        Merit.LESSER_RISK: tr("Take the lesser risk", "a headline"),
    }
