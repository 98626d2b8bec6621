"""Finds a later choice of the seat's own that throws many guessed deals away.

The actor may misplay a hand that it hardly knows, and a search may pick a trick that the others
then see through. Either way the move in question would get the blame.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence, Set
from math import sqrt

from core.doudizhu import Move, Play, View

Spot = dict[int, int]
"""One position of the seat, however the play came to it: by deal, the turn at which it comes up."""

MANY_LOSSES = 40  # deals: of the fuller count's 500, fewer could not add up to a slip
MOST_SPOTS = 4
TRIED = 10  # deals, on which each other move is tried
PROMISING = 3  # more of them won


def losing_spots(lines: Sequence[Sequence[Move]], view: View, lost: Set[int]) -> list[Spot]:
    """Those that most of the `lost` deals go through."""
    spots: dict[Hashable, Spot] = defaultdict(dict)
    seats = view.seats
    for deal, line in enumerate(lines if len(lost) >= MANY_LOSSES else ()):
        spent: tuple[int, ...] = ()
        for turn in range(seats, len(line), seats):
            if isinstance(own := line[turn - seats], Play):
                spent = tuple(sorted(spent + own.cards(view.wild)))
            lap = enumerate(line[turn - seats + 1 : turn])
            standing = [it for it in lap if isinstance(it[1], Play)][-1:]
            spots[spent, *standing].setdefault(deal, turn)
    worst = sorted(spots.values(), key=lambda it: -len(lost & it.keys()))[:MOST_SPOTS]
    return [it for it in worst if len(lost & it.keys()) >= MANY_LOSSES]


def promising_move(
    spot: Spot, moves: Sequence[Move], gain: Callable[[int, Move], int]
) -> Move | None:
    """One move for all the deals, so that it rests on nothing that the seat cannot see."""
    gains = {move: sum(gain(deal, move) for deal in list(spot)[:TRIED]) for move in moves}
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] >= PROMISING else None


def is_a_clear_gain(gains: Sequence[int]) -> bool:
    """By two standard errors."""
    return sum(gains) > 2 * sqrt(sum(it * it for it in gains))
