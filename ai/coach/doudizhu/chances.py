"""From a chance to win among Masters to the chance at the table that the seat is at."""

from collections.abc import Sequence
from math import exp, log
from statistics import fmean

from ai.coach.levels import measured
from ai.estimate import Names
from core.doudizhu import DECK, View

SUREST = 0.995  # keeps the log-odds finite


def at_table(view: View, chance: float, against: Names) -> float:
    weights = _weights(view, against)
    return corrected(terms(view, chance), weights) if weights and 0 < chance < 1 else chance


def among_masters(view: View, stated: float, against: Names) -> float:
    """Undoes `at_table`, which against weak players squeezes very different chances together."""
    weights = _weights(view, against)
    if not weights or stated in (0, 1):
        return stated
    shift = _log_odds(at_table(view, 0.5, against))
    return 1 / (1 + exp((shift - _log_odds(stated)) / (1 + weights[0])))


def terms(view: View, chance: float) -> list[float]:
    """The log-odds; then the seat's role, alone and times the cards that the others can misplay.

    The seat's own cards are left out, so a play that nobody can answer moves no term.
    """
    chance = min(max(chance, 1 - SUREST), SUREST)
    left = (sum(view.counts) - len(view.hand)) / len(DECK)
    landlord, bidding = view.landlord == view.seat, view.landlord is None
    peasant = not (landlord or bidding)
    return [_log_odds(chance), bidding, landlord, peasant, landlord * left, peasant * left]


def corrected(terms: Sequence[float], weights: Sequence[float]) -> float:
    """With weights of zero, the chance stays as it was."""
    shift = sum(term * weight for term, weight in zip(terms, weights, strict=True))
    return 1 / (1 + exp(-terms[0] - shift))


def _weights(view: View, against: Names) -> list[float]:
    """A mixed table gets the mean of its opponents' corrections, of those that are measured."""
    others = [name for seat, name in enumerate(against) if seat != view.seat]
    return [*map(fmean, zip(*measured("doudizhu", others, "chances"), strict=True))]


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
