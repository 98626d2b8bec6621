"""What the coach says of a mistake besides its reason."""

from collections.abc import Iterator, Mapping
from typing import Any

from ai.coach.doudizhu.kinds import Doubler, Fault
from desktop.ui.i18n import tr


def of_short_hands(figures: Mapping[str, Any]) -> list[str]:
    patterns = {
        "short_seat": tr("{short_name} has only {short_cards_left}."),
        "lone_seat": tr("With one card, {lone_name} can top only singles, so lead those last."),
        "two_seat": tr("{two_name} has two cards left, probably a pair.")
        if figures.get("is_pair")
        else tr("{two_name} has two cards left, probably not a pair."),
        "partner_seat": tr(
            "Your partner {partner_name} has only {partner_cards_left}, and is your side’s best "
            "hope of going out."
        ),
    }
    return [pattern for name, pattern in patterns.items() if name in figures]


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
    if Doubler.SPRING.value in (idea.value, figures.get("doubler")):
        yield tr("In a spring, the peasants never play, or the landlord plays only once.")


def of_the_played_move(figures: Mapping[str, Any]) -> Iterator[str]:
    if figures.get("breaks"):
        yield tr("{played} also breaks up your {breaks}.")
    match figures.get("played_tops"), figures.get("better_tops"):
        case 1, 0:
            yield tr("{played} also tops your own partner.")
        case 0, 1:
            yield tr("Here it is right to top your partner.")
        case 1, 1 if figures.get("may_pass"):
            yield tr("Letting your partner’s play stand would also have been fine.")
        case 1, 1:
            yield tr("Both moves top your partner, and that is not the mistake.")
    if figures.get("free_top"):
        yield tr("Topping your partner with the {free_top} would be as good as a pass.")
    if figures.get("may_top"):
        yield tr("If you do top your partner, the {may_top} costs less.")


def of_bombs(figures: Mapping[str, Any]) -> list[str]:
    said = []
    if figures.get("bombed"):
        said.append(tr("After {played} only a bomb can stop you, but you lose to one {bombed}."))
    if "likely_bomb" in figures:
        said.append(tr("Going by the play so far, {bomb_name} probably holds the {likely_bomb}."))
    elif figures.get("unseen_bombs"):
        said.append(tr("Bombs that the unseen cards allow: {unseen_bombs}."))
    return said


def of_the_price(figures: Mapping[str, Any]) -> Iterator[str]:
    if figures.get("split") and not figures.get("one_by_one"):
        yield tr("It pays to split your {split} here: apart, they can win more tricks.")
    elif figures.get("spoilt"):
        yield tr("The price is that {better} breaks up your {spoilt}.")
    elif figures.get("is_looser"):
        yield tr("The price is that {better} leaves more loose plays.")
