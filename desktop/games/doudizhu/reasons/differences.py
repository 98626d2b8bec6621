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
        Difference.SINGLES_WAIT: (
            tr("Keep singles for their leads"),
            tr(
                "A single is the easiest play to slip in on someone else’s lead. {better} gets "
                "that chance less often, so use your own lead for it."
            ),
        ),
        Difference.HOLDS_LATER: (
            tr("Keep a strong play for the finish"),
            tr(
                "{played} is hard to top, so it can wait for the finish. Until then its cards "
                "can still answer an opponent, so start with {better}."
            ),
        ),
        Difference.LONGER_RUN: (
            tr("Keep your {kept} together"),
            tr(
                "{better} leaves you the {kept}, and {played} does not. Cards in a run go in one "
                "turn, and are hard to top."
            ),
        ),
        Difference.BREAKS: (
            tr("Keep your {kept} together"),
            tr("{played} takes cards out of your {kept}, which {better} leaves whole."),
        ),
        Difference.HIGHER: (
            tr("Play the higher one"),
            tr(
                "The unseen {cards} can top {played}, but not {better}. So the other side must "
                "spend higher cards, or let it go."
            ),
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
                "After {played}, an opponent may get rid of the unseen {cards}. "
                "{better} shuts that out."
            ),
        ),
        Difference.WEAKEST_FIRST: (
            names[Fault.LOW_FIRST],
            tr(
                "{better} is your lowest play, and has to go some time. Get rid of it now, and "
                "keep {played} for later."
            ),
        ),
        Difference.CONTESTS: (
            tr("Don’t give up the trick"),
            _on_a_pass(figures),
        ),
        Difference.KEEPS: (
            tr("Keep those cards for later"),
            tr(
                "{played} is topped {topped_often}, and is then spent for nothing. A pass keeps "
                "it for when their higher cards are gone."
            )
            if "topped_often" in figures
            else tr("A pass keeps {played} until you can make more of the lead."),
        ),
        Difference.PARTNERS: (
            tr("Save your high cards for the landlord")
            if "free_top" in figures
            else names[Fault.LEAVE_PARTNER],
            _over_the_partner(figures),
        ),
        Difference.LOWER: (
            tr("Play the lower one"),
            tr("{better} keeps your {kept}, which can top more of their plays later."),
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
        Difference.NO_SPARE_LEFT: (
            names[Fault.WAY_BACK],
            tr(
                "If {better} is topped, you can answer with your {kept}. If {played} is, you "
                "cannot: you have no spare of the same kind left."
            ),
        ),
        Difference.MORE_OF_THE_SHAPE: (
            tr("Start on the shape that you have more of"),
            tr(
                "{better} starts a trick in the same shape as your {cards}, which you must also "
                "clear. So you more often get to play again on it than after {played}."
            ),
        ),
        Difference.COVERED: (
            names[Fault.SECOND_PLAY],
            tr("So after {better} you have the better chance to get the lead back."),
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
    }
    return next((it for key, it in texts.items() if key.value == figures.get("plain")), None)


def _over_the_partner(figures: Mapping[str, Any]) -> str:
    if "free_top" in figures:
        return tr(
            "{played} is spent on your own partner’s play. A pass keeps those cards to use on "
            "the landlord."
        )
    if figures.get("at_the_door"):
        return tr(
            "If you pass, the landlord must either spend cards on your partner’s play, or let "
            "your partner lead again. {played} takes that chance from your partner."
        )
    return tr(
        "The landlord has passed, so your partner was about to lead. {played} opens the trick "
        "again, for the landlord too."
    )


def _on_a_pass(figures: Mapping[str, Any]) -> str:
    if "partner_is_next" in figures:
        return tr(
            "A pass leaves your partner to stop {name} alone. {better} gets rid of cards, and "
            "makes the trick dearer for the landlord."
        )
    if figures.get("tops") == "":
        return tr("A pass does nothing to stop {name}, while {better} takes the trick.")
    return tr(
        "A pass does nothing to stop {name}, while {better} wins the trick or makes them spend "
        "more on it."
    )
