"""Why a game's text is refused, in the player's words."""

from core import Flaw, ImpossibleGame, Reason
from desktop.table.text.refusals import refusal_text
from desktop.ui.i18n import tr

LONGEST_QUOTE = 60


def impossible_text(refusal: ImpossibleGame) -> str:
    """Its cause, and what was at fault."""
    cause = refusal.cause
    said = _flaw_text(cause) if isinstance(cause, Flaw) else _move_text(cause)
    quoted = refusal.text[:LONGEST_QUOTE] + "…" * (len(refusal.text) > LONGEST_QUOTE)
    return tr("{cause} ({text})").format(cause=said, text=quoted) if quoted else said


def _move_text(reason: Reason) -> str:
    """In a text, the move may be any seat's, and what is unreadable may be a hand."""
    return {
        Reason.NOT_A_MOVE: tr("This can’t be read"),
        Reason.NOT_YOUR_TURN: tr("It is another seat’s turn. A move may be missing before this"),
        Reason.LEADER_MUST_PLAY: tr("The seat that leads can’t pass"),
        Reason.CARDS_NOT_HELD: tr("That seat lacks these cards. Check its hand and earlier plays"),
    }.get(reason, refusal_text(reason))


def _flaw_text(flaw: Flaw) -> str:
    return {
        Flaw.BAD_RULES: tr("These are not rules of this game"),
        Flaw.BAD_POSITION: tr("This position is not possible"),
        Flaw.SEAT_COUNT: tr("Give every seat a hand or cup, parted by /, with ? for the unknown"),
        Flaw.NO_SUCH_SEAT: tr("There is no such seat at this table"),
        Flaw.EMPTY_SEAT: tr("A seat that is in the game must hold something"),
        Flaw.TOO_LONG: tr("The text is too long to be one game"),
        Flaw.NOT_UNDERSTOOD: tr("This is not understood. A move starts with its seat, as in “A:”"),
        Flaw.UNKNOWN_GAME: tr("This is not a game that the app plays"),
        Flaw.MISSING_LINE: tr("A line is missing"),
        Flaw.REPEATED_LINE: tr("This line is given twice"),
        Flaw.NEEDLESS_LINE: tr("This line does not belong in such a game"),
        Flaw.UNFINISHED: tr("This game is still to be played here, so it can’t be looked into"),
        Flaw.BAD_CUP: tr("A cup holds up to five dice from 1 to 6, with ? for one that is unknown"),
        Flaw.NO_ONE_DIE_ROUND: tr("This can’t be a one-die round"),
        Flaw.ROUND_OVER: tr("The round has already ended. Enter one round at a time"),
        Flaw.HAND_SIZE: tr(
            "A hand has 17 cards and there are 3 extra. Add ? for those that you don’t remember"
        ),
        Flaw.TOO_MANY_OF_A_RANK: tr("The deck doesn’t have so many cards of this rank"),
        Flaw.BAD_STANDING_PLAY: tr("The table must hold a play, made by another seat"),
        Flaw.EXTRA_NOT_HELD: tr("The landlord’s 20 cards must include the extra ones"),
        Flaw.WRONG_LANDLORD: tr("Another seat won the bidding"),
        Flaw.DEALT_AGAIN: tr("All three passed, so the cards were dealt again"),
    }[flaw]
