"""What the coach says before a reason: the state of the table, and what the cards show."""

from collections.abc import Iterator, Mapping
from typing import Any

from desktop.ui.i18n import tr


def table_patterns(figures: Mapping[str, Any]) -> list[str]:
    patterns = {
        "short_seat": tr("{short_name} has only {short_cards_left}."),
        "lone_seat": tr("With one card, {lone_name} can top only singles, so lead those last."),
        "two_seat": tr("{two_name} has two cards left, probably a pair.")
        if figures.get("is_pair")
        else tr("{two_name} has two cards left, probably not a pair."),
        "bomb_seat": tr("Going by the play so far, {bomb_name} probably holds the {likely_bomb}."),
        "partner_seat": tr(
            "Your partner {partner_name} has only {partner_cards_left}, and is your side’s best "
            "hope of going out."
        ),
    }
    return [pattern for name, pattern in patterns.items() if name in figures]


def ground_patterns(figures: Mapping[str, Any]) -> Iterator[str]:
    if "tops" in figures:
        yield _tops(figures)
    if figures.get("cheapest"):
        yield tr("{played} can be topped from the {cheapest} up.")
    if "cover" in figures:
        yield tr("If {better} is topped, you have your {cover} to fight for the trick with.")
        yield _own_cover(figures)
    if "passed_seat" in figures:
        yield tr("{passed_name} earlier passed on the {passed}, and may be short of that shape.")
    if "open_plays" in figures:
        yield tr(
            "Winning this trick does not get you out: you would still hold {open_plays} "
            "that can be topped."
        )


def _own_cover(figures: Mapping[str, Any]) -> str:
    if "own_cover" not in figures:
        return tr("If {played} is topped, you have no answer in that shape.")
    if not figures["own_cover"]:
        return tr("If {played} is topped, you can answer only by breaking up another play.")
    if "over_own" not in figures:
        return tr("In the shape of {played} you have only your {own_cover} to spare.")
    return tr(
        "In the shape of {played} your best whole play is the {own_cover}, and the unseen "
        "{over_own} beats that."
    )


def _tops(figures: Mapping[str, Any]) -> str:
    if figures.get("trump"):
        return tr("Bombs aside, only the {tops} can top {better}, and your {trump} beats that.")
    if figures["tops"]:
        return tr("Bombs aside, only the {tops} can top {better}.")
    if figures.get("may_be_bombed"):
        return tr("Only a bomb can top {better}.")
    return tr("No opponent can top {better}.")
