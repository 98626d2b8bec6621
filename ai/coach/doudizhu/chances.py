"""From a chance to win among Masters to the chance at the table that the seat is at."""

from collections.abc import Sequence
from math import exp, log
from statistics import fmean

from ai.coach.advisor import Names
from ai.coach.levels import measured
from core.doudizhu import DECK, View

SUREST = 0.995  # keeps the log-odds finite


def at_table(view: View, chance: float, against: Names) -> float:
    """A mixed table gets the mean of its opponents' corrections, of those that are measured."""
    others = [name for seat, name in enumerate(against) if seat != view.seat]
    found = measured("doudizhu", others, "chances")
    if not found or chance in (0, 1):
        return chance
    return corrected(terms(view, chance), [*map(fmean, zip(*found, strict=True))])


def terms(view: View, chance: float) -> list[float]:
    """The log-odds; then the seat's role, alone and times the cards that the others can misplay.

    The seat's own cards are left out, so a play that nobody can answer moves no term.
    """
    chance = min(max(chance, 1 - SUREST), SUREST)
    left = (sum(view.counts) - len(view.hand)) / len(DECK)
    landlord, bidding = view.landlord == view.seat, view.landlord is None
    peasant = not (landlord or bidding)
    return [log(chance / (1 - chance)), bidding, landlord, peasant, landlord * left, peasant * left]


def corrected(terms: Sequence[float], weights: Sequence[float]) -> float:
    """With weights of zero, the chance stays as it was."""
    shift = sum(term * weight for term, weight in zip(terms, weights, strict=True))
    return 1 / (1 + exp(-terms[0] - shift))
