"""A match in words."""

from desktop.parts.seat_labels import SeatLabels, character_name
from desktop.records.matches import Deals, Entrant, Match
from desktop.ui.formats import names_text, number
from desktop.ui.i18n import tr


def friend_name(name: str) -> str:
    return name or tr("Anonymous", "a friend who gave no name")


def entrant_name(entrant: Entrant) -> str:
    return character_name(entrant.key) if entrant.is_character else friend_name(entrant.name)


def opponents_text(deals: Deals) -> str:
    labels = SeatLabels.of(deals.players)
    return names_text(labels.names[seat] for seat in labels.others)


def halves(points: float) -> str:
    """Such as 3, ½ or 2½."""
    whole, half = divmod(round(2 * points), 2)
    return (number(whole) if whole or not half else "") + "½" * half


def standing_text(match: Match, other: Entrant) -> str:
    """How it stands against `other`, or how it ended. The higher figure comes first."""
    tally = match.tally(other)
    if match.over and sum(tally) == len(match.deals):
        texts = (
            tr("You beat {name}, {high} to {low}"),
            tr("You drew with {name}, {high} each"),
            tr("{name} beat you, {high} to {low}"),
        )
    else:
        texts = (
            tr("You lead {name}, {high} to {low}"),
            tr("You are level with {name}, {high} each"),
            tr("{name} leads, {high} to {low}"),
        )
    text = texts[0 if tally.lead > 0 else 2 if tally.lead else 1]
    return text.format(name=entrant_name(other), high=halves(max(tally)), low=halves(min(tally)))


def share_text(share: float, name: str) -> str:
    """Who took one deal's point."""
    texts = {1: tr("Your point"), 0.5: tr("Half a point each"), 0: tr("{name}’s point")}
    return texts[share].format(name=name)
