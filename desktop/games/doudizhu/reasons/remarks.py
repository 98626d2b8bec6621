"""What the coach says of a mistake besides its reason."""

from collections.abc import Iterator, Mapping
from typing import Any

from ai.coach.doudizhu.ideas.short_hand import Price
from ai.coach.doudizhu.kinds import Difference, Doubler, Fault
from desktop.ui.i18n import tr


def of_the_other_hands(figures: Mapping[str, Any]) -> list[str]:
    patterns = {
        "short_seat": tr(
            "{short_name} has only {short_cards_left}, so your loose plays are dangerous to lead."
        )
        if "fears_the_lead" in figures
        else tr("{short_name} has only {short_cards_left}."),
        "lone_seat": tr("With one card, {lone_name} can top only singles, so lead those last."),
        "two_seat": tr("{two_name} has two cards left, probably a pair.")
        if figures.get("is_pair")
        else tr("{two_name} has two cards left, probably not a pair."),
        "read_hand": tr("Going by the play so far, {read_name} is probably down to {read_hand}."),
        "shown": tr(
            "The landlord still holds the {shown} from the extra cards, which tops {played}."
        ),
        "partner_cards_left": tr(
            "Your partner {partner_name} has only {partner_cards_left}, probably "
            "{partner_hand}, and is your side’s best hope."
        )
        if "partner_hand" in figures
        else tr(
            "Your partner {partner_name} has only {partner_cards_left}, and is your side’s best "
            "hope of going out."
        ),
    }
    return [pattern for name, pattern in patterns.items() if name in figures]


def of_their_answer(figures: Mapping[str, Any]) -> Iterator[str]:
    """What a short hand would pay to top the better move."""
    match figures.get("price"):
        case Price.ITS_BEST:
            yield tr("To top {better}, {price_name} would have to spend the best cards in hand.")
        case Price.A_SPLIT:
            yield tr("To top {better}, {price_name} would have to break up a play.")
        case Price.NO_ANSWER:
            yield tr("{price_name} probably cannot top {better}.")


def of_the_partner_s_hand(figures: Mapping[str, Any]) -> Iterator[str]:
    """After a reason that has counted the partner's cards itself."""
    if "partner_hand" in figures and "partner_cards_left" not in figures:
        yield tr("Going by the play so far, {partner_name} is probably down to {partner_hand}.")


def of_the_stake(idea: Fault, figures: Mapping[str, Any]) -> Iterator[str]:
    if "in_wins" in figures and idea not in (Fault.DEARER, Fault.DOUBLE_FIRST):
        yield (
            tr("The stake matters too: after {better}, more of your wins are doubled by {doubler}.")
            if figures["in_wins"]
            else tr(
                "The stake matters too: after {better}, fewer of your losses are doubled by "
                "{doubler}."
            )
        )
    if "scores_less" in figures:
        yield tr("{better} scores less on average, but the coach puts a safer win before a double.")
    if "is_doubled" in figures:
        yield tr("Bombs often double the stake here, so the mistake costs more.")
    if Doubler.SPRING.value in (idea.value, figures.get("doubler")):
        yield tr("In a spring, the peasants never play, or the landlord plays only once.")


def of_the_played_move(figures: Mapping[str, Any]) -> Iterator[str]:
    if "stopped" in figures:
        yield tr(
            "{played} only looks like a way out: an opponent can probably top your {stopped}, and "
            "you then have no sure way back in."
        )
    if figures.get("breaks"):
        yield tr("{played} also breaks up your {breaks}.")
    if "saves" in figures:
        yield tr("{better} also saves your {saves} for a later trick.")
    if "runs" in figures:
        yield tr("Split another way, your hand makes more runs: the {runs}.")
    if "is_no_bomb" in figures:
        yield tr("With spares, four of a kind is no bomb, and doubles nothing.")
    if "longer_run" in figures:
        yield tr("{better} leaves you the {longer_run}, and {played} does not.")
    if "goes_along" in figures:
        yield tr("{better} would have taken {played} along for free.")
    if "carrier" in figures:
        yield tr("{played} needed no turn of its own: it can go as the spare of your {carrier}.")
    match figures.get("played_tops"), figures.get("better_tops"):
        case 1, 0:
            yield tr("{played} also tops your own partner.")
        case 0, 1:
            yield tr("Here it is right to top your partner.")
        case 1, 1 if figures.get("may_pass"):
            yield tr("Letting your partner’s play stand would also have been fine.")
        case 1, 1:
            yield tr("Both moves top your partner, and that is not the mistake.")
    if "is_a_half_measure" in figures:
        yield tr("A pass would also do: either fight for the trick properly, or keep your cards.")
    if figures.get("free_top"):
        yield tr("Topping your partner with the {free_top} would be as good as a pass.")
    if figures.get("may_top"):
        yield tr("If you do top your partner, the {may_top} costs less.")


def of_bombs(figures: Mapping[str, Any]) -> list[str]:
    said = []
    if figures.get("reserve"):
        said.append(tr("{better} keeps your {reserve}, for whatever they lead after their bomb."))
    elif "reserve" in figures:
        said.append(tr("What {better} leaves you has the better chance once a bomb has fallen."))
    if "likely_bomb" in figures:
        said.append(tr("Going by the play so far, {bomb_name} probably holds the {likely_bomb}."))
    elif "deciding_bomb" in figures:
        said.append(tr("The choice matters mainly if an opponent holds the {deciding_bomb}."))
    elif figures.get("unseen_bombs"):
        said.append(tr("Bombs that the unseen cards allow: {unseen_bombs}."))
    return said


def of_the_price(figures: Mapping[str, Any]) -> Iterator[str]:
    if figures.get("spoilt"):
        yield tr("The price is that {better} breaks up your {spoilt}.")
    elif figures.get("is_bare") and figures.get("plain") != Difference.OTHER_SHAPE.value:
        yield tr("{better} goes without a spare, so that whoever tops it cannot shed one either.")
    elif figures.get("is_looser"):
        yield tr("The price is that {better} leaves more loose plays.")
    if "needs_the_lead" in figures:
        yield tr("Your side mostly wins by {partner_name} going out, so leave the lead there.")
    elif figures.get("wears_down"):
        yield tr(
            "Your side mostly wins by {partner_name} going out, so spend your good cards to hold "
            "the landlord up."
        )
    elif "wears_down" in figures:
        yield tr("That matters little, since your side mostly wins by {partner_name} going out.")
