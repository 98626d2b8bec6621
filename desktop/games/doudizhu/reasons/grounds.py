"""What the coach says of the cards behind a reason's count."""

from collections.abc import Iterator, Mapping
from typing import Any

from desktop.ui.i18n import tr


def before_the_count(figures: Mapping[str, Any]) -> Iterator[str]:
    if figures.get("is_loose"):
        yield tr("{better} is enough here, and it is a loose play that has to go some time.")
    elif "is_enough" in figures:
        yield tr("{better} is enough here.")
    if "is_the_last_lead" in figures:
        yield tr("After {played} you may well never lead again, with no sure way to win the lead.")
    if "needs_a_pair" in figures:
        yield tr("To top {better}, they need a spare pair as well as a higher triplet.")
    if "tops" in figures:
        yield _tops(figures)
    if "keeps_the_rocket" in figures:
        yield tr("They are often in one hand, and then kept as the rocket.")
    if figures.get("cheapest"):
        yield tr("{played} can be topped from the {cheapest} up.")
    if "topper" in figures:
        yield tr("The unseen {topper} can top {played}.")
    if "cover" in figures:
        yield tr("If {better} is topped, you have your {cover} to fight for the trick with.")
        yield _own_cover(figures)
    if "partner_led" in figures:
        yield tr("Your partner last led the {partner_led}, and may hold more of that shape.")
    if "they_led" in figures:
        yield tr("{leader_name} last led the {they_led}, and may well want that shape again.")
    if "is_covered" in figures:
        yield tr("Your partner is still to play, and can probably answer in your place.")
    if "passed_seat" in figures:
        yield tr("{passed_name} earlier passed on the {passed}, and may be short of that shape.")
    if "open_plays" in figures:
        yield tr(
            "Winning this trick does not get you out: you would still hold {open_plays} "
            "that can be topped."
        )


def after_the_count(figures: Mapping[str, Any]) -> Iterator[str]:
    if "catch" in figures:
        yield tr("Your {catcher} will never get a better target than this {catch}.")
    if figures.get("also"):
        yield tr("It is the shape that matters: your {also} would do as well.")
    if figures.get("threats"):
        yield tr("Bombs aside, that is your only answer to the unseen {threats}.")
    if figures.get("then") and "partner_seat" not in figures:
        yield tr("You need the lead to get rid of plays such as your {then}.")
    if figures.get("runs_out") == 1:
        yield tr("With the lead, you go straight out.")
    elif figures.get("runs_out"):
        yield tr("With the lead you can run out: play your sure winners, and any other play last.")
    if figures.get("weak_last"):
        yield tr("Your last play can be a weak one, since it ends the hand.")


def _own_cover(figures: Mapping[str, Any]) -> str:
    if "own_cover" not in figures:
        return tr("If {played} is topped, you have no answer in that shape.")
    if not figures["own_cover"]:
        return tr("To do the same after {played}, you would have to break up another play.")
    if figures.get("has_parts"):
        return tr("If {played} is topped, you have only your {own_cover}, or must break up a play.")
    if "over_own" not in figures:
        return tr("If {played} is topped, you have only your {own_cover} to follow with.")
    return tr(
        "If {played} is topped, you can follow with your {own_cover}, but the unseen {over_own} "
        "beats that."
    )


def _tops(figures: Mapping[str, Any]) -> str:
    if figures.get("trump"):
        return tr("Bombs aside, only the {tops} can top {better}, and your {trump} beats that.")
    if figures["tops"]:
        return tr("Bombs aside, only the {tops} can top {better}.")
    if figures.get("may_be_bombed"):
        return tr("Only a bomb can top {better}.")
    return tr("No opponent can top {better}.")
