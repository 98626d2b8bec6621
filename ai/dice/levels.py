"""Easy, Medium and Hard, and the moves that Hard would think of."""

from dataclasses import dataclass
from fractions import Fraction

from ai.dice.odds import PERCENT, SURE, chance, cheapest_raises, exact_chance, scaled
from ai.dice.reading import exact_value, move_values, showdown
from core.dice import CALL, EXACT, Bid, Move, View
from core.seeds import Stream

FLOOR = Fraction(3, 5)  # of the dice expected to count: like people, bots skip the bids below it
MOST_HINTS = 4
HINT_MARGIN = 20 * PERCENT  # of a die: a move this much worse than the best is no hint


@dataclass(frozen=True)
class Counter:
    """Goes by the plain odds from its own cup, and takes no notice of who bid what."""

    misjudges: int  # each chance is off by up to this many points either way
    calls_below: int | None  # percent; None weighs the call against the best raise instead
    bluffs: int  # percent of raises that are on any face with better than even odds

    def choose(self, view: View, stream: Stream) -> Move:
        bids = cheapest_raises(view, on_each_face=1, floor=FLOOR)
        if view.standing and view.exact_call_allowed and _exact_is_best(view, view.standing, bids):
            return EXACT
        if not bids or (view.standing and not chance(view, view.standing)):
            return CALL
        raises = {bid: self._judge(view, bid, stream) for bid in bids}
        best = max(raises, key=lambda bid: (raises[bid], view.matching(bid.face)))
        bar = SURE - raises[best] if self.calls_below is None else self.calls_below * PERCENT
        if view.standing and self._judge(view, view.standing, stream) < bar:
            return CALL
        credible = [bid for bid in raises if 2 * raises[bid] > SURE]
        if credible and stream.below(100) < self.bluffs:
            return credible[stream.below(len(credible))]
        return best

    def _judge(self, view: View, bid: Bid, stream: Stream) -> int:
        odds = chance(view, bid)
        if odds in (0, 1):  # nobody misjudges what their own cup settles
            return SURE * odds.numerator
        error = stream.below(2 * self.misjudges + 1) - self.misjudges
        return min(max(scaled(odds) + error * PERCENT, 1), SURE - 1)


@dataclass(frozen=True)
class Reader:
    """Infers the other cups from their bids, and foresees whether the next seat will call."""

    bluffs: int  # percent of raises that are any one nearly as good as the best
    bluff_margin: int  # percent of a die

    def choose(self, view: View, stream: Stream) -> Move:
        best, *close = _best_moves(view, self.bluff_margin * PERCENT)
        raises = [move for move in close if isinstance(move, Bid)]
        if isinstance(best, Bid) and raises and stream.below(100) < self.bluffs:
            return raises[stream.below(len(raises))]
        return best


LEVELS: dict[str, Counter | Reader] = {
    "easy": Counter(misjudges=35, calls_below=55, bluffs=20),
    "medium": Counter(misjudges=0, calls_below=None, bluffs=10),
    "hard": Reader(bluffs=20, bluff_margin=6),
}


def hints(view: View) -> list[Move]:
    return _best_moves(view, HINT_MARGIN)[:MOST_HINTS]


def _best_moves(view: View, margin: int) -> list[Move]:
    """Those within `margin` of the best, best first. Of equals, the face held most comes first."""
    raises = sorted(cheapest_raises(view, 2, FLOOR), key=lambda bid: -view.matching(bid.face))
    values = move_values(view, tuple(bid for bid in raises if chance(view, bid)))
    bar = max(values.values()) - margin
    return sorted((move for move in values if values[move] >= bar), key=lambda move: -values[move])


def _exact_is_best(view: View, standing: Bid, raises: tuple[Bid, ...]) -> bool:
    """By the plain odds, and as if any raise would be called."""
    safest = max([1 - chance(view, standing), *(chance(view, bid) for bid in raises)])
    return exact_value(view, scaled(exact_chance(view, standing))) > showdown(view, scaled(safest))
