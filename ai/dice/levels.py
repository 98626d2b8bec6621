"""Easy, Medium and Hard, and the hints."""

from dataclasses import dataclass

from ai.dice.odds import PERCENT, SURE, chance
from ai.dice.reading import move_values
from core.dice import BIDS, CALL, FACES, Bid, Move, View, bid_index, count_matching
from core.seeds import Stream

OPENING_SHARE = 5  # like people, bots skip the bids below one die in five
MOST_HINTS = 4
HINT_MARGIN = 20 * PERCENT  # of a die: a move this much worse than the best is no hint


@dataclass(frozen=True)
class Counter:
    """Goes by the plain odds from its own cup, and takes no notice of who bid what."""

    misjudges: int  # each chance is off by up to this many points either way
    calls_below: int | None  # percent; None weighs the call against the best raise instead
    bluffs: int  # percent of raises that are on any face with better than even odds

    def choose(self, view: View, stream: Stream) -> Move:
        raises = {bid: self._judge(view, bid, stream) for bid in _raises(view, on_each_face=1)}
        if not raises:
            return CALL
        best = max(raises, key=lambda bid: (raises[bid], count_matching(view.cup, bid.face)))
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
        return min(max(SURE * odds.numerator // odds.denominator + error * PERCENT, 1), SURE - 1)


@dataclass(frozen=True)
class Reader:
    """Infers the other cups from their bids, and foresees whether the next seat will call."""

    bluffs: int  # percent of raises that are any one nearly as good as the best
    bluff_margin: int  # percent of a die

    def choose(self, view: View, stream: Stream) -> Move:
        best, *close = _best_moves(view, self.bluff_margin * PERCENT)
        raises = [move for move in close if move != CALL]
        if best != CALL and raises and stream.below(100) < self.bluffs:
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
    raises = sorted(_raises(view, on_each_face=2), key=lambda b: -count_matching(view.cup, b.face))
    values = move_values(view, tuple(bid for bid in raises if chance(view, bid)))
    bar = max(values.values()) - margin
    return sorted((move for move in values if values[move] >= bar), key=lambda move: -values[move])


def _raises(view: View, on_each_face: int) -> tuple[Bid, ...]:
    """The cheapest raises worth making."""
    lowest = bid_index(Bid(max(view.total // OPENING_SHARE, 1), FACES[0]))
    if view.standing:
        lowest = max(lowest, bid_index(view.standing) + 1)
    return BIDS[lowest : view.total * len(FACES)][: on_each_face * len(FACES)]
