"""What the coach says where it can only point to the cards."""

from collections.abc import Mapping
from typing import Any

from ai.coach.doudizhu.kinds import Difference, Fault
from desktop.games.doudizhu.reasons.idea_names import idea_names
from desktop.games.doudizhu.reasons.idea_patterns import idea_pattern
from desktop.ui.i18n import tr


def difference_patterns(figures: Mapping[str, Any]) -> tuple[str, str] | None:
    """The headline and the sentence, if the figures name a plain difference."""
    names = idea_names()
    texts = {
        Difference.BOMB: (
            tr("Keep your {kept} together"),
            tr(
                "{played} breaks up your {kept}, which beats any ordinary play and doubles the "
                "stake. {better} keeps it whole."
            ),
        ),
        Difference.WILD: (
            names[Fault.KEEP_THE_WILD],
            tr("{played} spends a wild card that {better} keeps for a bomb or a gap."),
        ),
        Difference.WHOLE: (
            tr("Keep your {kept} together"),
            idea_pattern(Fault.KEEP_TOGETHER, figures),
        ),
        Difference.SPLITS: (
            tr("Keep your {kept} together"),
            tr(
                "{played} splits your {kept}, and {better} does not. The lone {cards} still has to "
                "be played, and is easier to top than the pair."
            )
            if figures.get("cards")
            else tr("{played} splits your {kept}, which {better} leaves whole."),
        ),
        Difference.FEWER_LOOSE: (names[Fault.COUNT_PLAYS], idea_pattern(Fault.COUNT_PLAYS, {})),
        Difference.FEWER_PLAYS: (
            tr("Leave fewer plays"),
            tr(
                "{played} leaves you {plays} to get rid of, against {better_plays} after {better}. "
                "Each one needs a turn of its own."
            ),
        ),
        Difference.HARDER: (
            tr("Play what is harder to top"),
            tr("So {better} is likelier to win the trick, or to cost them a top card."),
        ),
        Difference.FREE_PLAY: (
            tr("Use your turn"),
            tr(
                "{better} gets rid of cards without leaving you more plays, and gives you a chance "
                "of the lead. A pass does neither."
            ),
        ),
        Difference.SHUTS_OUT: (
            names[Fault.SHUT_OUT],
            tr(
                "After {played}, an opponent may get rid of the unseen {cards}. {better} shuts "
                "that out."
            ),
        ),
        Difference.WEAKEST_FIRST: (
            names[Fault.LOW_FIRST],
            tr(
                "{better} has less chance to go on someone else’s lead. Get rid of it now, and "
                "keep {played} for later."
            ),
        ),
        Difference.CONTESTS: (
            tr("Don’t give up the trick"),
            tr(
                "A pass does nothing to keep {name} from leading again. {better} wins the trick, "
                "or makes them spend more cards on it."
            ),
        ),
        Difference.KEEPS: (
            tr("Keep those cards for later"),
            tr("A pass keeps {played} for a trick in which it does more."),
        ),
        Difference.PARTNERS: (
            tr("Save your high cards for the landlord")
            if "free_top" in figures
            else names[Fault.LEAVE_PARTNER],
            tr(
                "{played} tops your own partner, who might have kept the lead. Here that is worth "
                "more than getting rid of a loose play."
            )
            if figures.get("is_cheap")
            else tr(
                "{played} is spent on your own partner’s play. A pass keeps those cards to use on "
                "the landlord."
            ),
        ),
        Difference.LOWER: (
            tr("Play the lower one"),
            tr(
                "{better} is lower than {played}. The higher cards that you keep can top more of "
                "theirs later."
            ),
        ),
        Difference.LOWER_SPARES: (
            names[Fault.SPARES],
            tr(
                "Give up your lowest cards as spares. {better} does, and keeps your {kept}, which "
                "can top more of theirs later."
            ),
        ),
        Difference.MORE_AT_ONCE: (
            tr("Play more cards at once"),
            tr(
                "{better} gets rid of more cards than {played}. Use your own lead for it, since "
                "others less often lead the longer shapes for you to follow."
            ),
        ),
        Difference.OTHER_SHAPE: (
            names[Fault.SPARES],
            tr(
                "Whoever tops {played} gets rid of a spare for free too. After {better} they "
                "cannot, and must find a turn for it."
            )
            if figures.get("is_bare")
            else tr(
                "The spares decide which shape the others must answer in. Here they follow "
                "{better} less often than {played}."
            ),
        ),
        Difference.COVERED: (
            names[Fault.SECOND_PLAY],
            tr("So after {better} you have the better chance to get the lead back."),
        ),
        Difference.MORE_OF_THE_SHAPE: (
            tr("Lead the shape that you hold most of"),
            tr(
                "If {better} comes round to you again, you have your {kept} to follow with. You "
                "hold fewer plays in the shape of {played}."
            ),
        ),
        Difference.WINNER_WAITS: (
            tr("Keep high cards to come back with"),
            tr(
                "{played} spends at once high cards that could each win you the lead back later. "
                "For now you have the lead, so start with {better}."
            )
            if figures.get("in_parts")
            else tr(
                "{played} will be a sure winner later too, when it may top an opponent and win you "
                "the lead. For now you have the lead, so start with {better}."
            ),
        ),
        Difference.KEEPS_A_WINNER: (
            tr("Keep more sure winners"),
            tr(
                "{better} leaves you your {kept}, a sure winner that you no longer have after "
                "{played}. Each sure winner is a play that keeps you the lead."
            ),
        ),
        Difference.CAN_WAIT: (
            names[Fault.LOW_FIRST],
            tr(
                "It is a matter of order. {played} can wait, while {better} gets harder to clear "
                "once you have lost the lead."
            ),
        ),
    }
    return next((it for key, it in texts.items() if key.value == figures.get("plain")), None)
