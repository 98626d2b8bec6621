"""Easy, Medium and Hard."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from ai.dice.odds import SURE, Spread, Trust, at_least, plain_spread, read_cups, together
from core.dice import CALL, FACES, Bid, Move, View, bid_index, count_matching, next_seat
from core.dice.moves import BIDS
from core.seeds import Stream

PERCENT = SURE // 100
MOST_HINTS = 4
HINT_MARGIN = 25 * PERCENT  # of a die: a move this much worse than the best is no hint


def plain_chance(view: View, bid: Bid) -> int:
    needed = bid.quantity - count_matching(view.cup, bid.face)
    return at_least(plain_spread(view.total - len(view.cup)), needed)


def natural_raises(view: View) -> Sequence[Bid]:
    """The cheapest raise on each face, but no lower than people open: a fifth of the dice."""
    lowest = bid_index(Bid(max(view.total // 5, 1), FACES[0]))
    if view.standing:
        lowest = max(lowest, bid_index(view.standing) + 1)
    return BIDS[lowest : view.total * len(FACES)][: len(FACES)]


@dataclass(frozen=True)
class Counter:
    """Goes by the plain odds of its own cup, and takes no notice of who bid what."""

    misjudges: int  # each chance is off by up to this many points either way
    calls_below: int | None  # percent; None weighs the call against the best raise instead
    bluffs: int  # percent of raises

    def choose(self, view: View, stream: Stream) -> Move:
        def judged(bid: Bid) -> int:
            error = stream.below(2 * self.misjudges + 1) - self.misjudges
            return plain_chance(view, bid) + error * PERCENT

        raises = {bid: judged(bid) for bid in natural_raises(view)}
        if not raises:
            return CALL
        best = max(raises, key=lambda bid: (raises[bid], count_matching(view.cup, bid.face)))
        if view.standing and plain_chance(view, view.standing) < SURE:
            bar = SURE - raises[best] if self.calls_below is None else self.calls_below * PERCENT
            if judged(view.standing) < bar or not plain_chance(view, view.standing):
                return CALL
        credible = [bid for bid in raises if 2 * raises[bid] > SURE]
        if credible and stream.below(100) < self.bluffs:
            return credible[stream.below(len(credible))]
        return best


@dataclass(frozen=True)
class Reader:
    """Infers the other cups from their bids, and foresees whether the next seat will call."""

    trust: Trust
    calls_from: int = 65  # the next seat starts to call at this plain chance, in percent,
    calls_all: int = 20  # and always calls at this one
    carry_on: int = 0  # percent of a die: the worth of a false bid that is let by
    carry_true: int = 0
    bluffs: int = 25  # percent of moves that take any raise nearly as good as the best
    bluff_margin: int = 6  # percent of a die
    reach: int = 10

    def choose(self, view: View, stream: Stream) -> Move:
        values = self.values(view)
        best = max(values, key=values.__getitem__)
        if best == CALL or stream.below(100) >= self.bluffs:
            return best
        bar = values[best] - self.bluff_margin * PERCENT
        close = [move for move, value in values.items() if value >= bar and move != CALL]
        return close[stream.below(len(close))]

    def values(self, view: View) -> dict[Move, int]:
        """The dice that each move stands to gain or lose against the table, out of `SURE`."""
        cups = read_cups(view, self.trust)
        gain = SURE // len(cups)  # another's lost die is shared with the rest of the table
        follower = next_seat(view.counts, view.seat)
        theirs = cups.pop(follower)
        rest = {face: together(cup[face] for cup in cups.values()) for face in FACES}
        values: dict[Move, int] = {}
        if bid := view.standing:
            needed = bid.quantity - count_matching(view.cup, bid.face)
            true = at_least(together([theirs[bid.face], rest[bid.face]]), needed)
            values[CALL] = (SURE - true) * gain // SURE - true
        first = natural_raises(view)
        if first:
            for bid in BIDS[bid_index(first[0]) : view.total * len(FACES)][: self.reach]:
                values[bid] = self._raise_value(view, bid, theirs[bid.face], rest[bid.face], gain)
        return values

    def _raise_value(self, view: View, bid: Bid, theirs: Spread, rest: Spread, gain: int) -> int:
        needed = bid.quantity - count_matching(view.cup, bid.face)
        hidden_from_them = view.total - (len(theirs) - 1)
        total = 0
        for held, weight in enumerate(theirs):
            true = at_least(rest, needed - held)
            called = _call_chance(
                hidden_from_them, bid.quantity - held, self.calls_from, self.calls_all
            )
            if_called = true * gain // SURE - (SURE - true)
            if_raised = (self.carry_on * (SURE - true) + self.carry_true * true) // 100
            total += weight * (called * if_called + (SURE - called) * if_raised)
        return total // (SURE * sum(theirs))


@cache
def _call_chance(hidden: int, needed: int, start: int, end: int) -> int:
    doubt = start * PERCENT - at_least(plain_spread(hidden), needed)
    return min(max(100 * doubt // (start - end), 0), SURE)


HARD = Reader(Trust(pull=Fraction(9, 2), bluffs=20))
LEVELS: dict[str, Counter | Reader] = {
    "easy": Counter(misjudges=25, calls_below=45, bluffs=20),
    "medium": Counter(misjudges=0, calls_below=None, bluffs=10),
    "hard": HARD,
}


def hints(view: View) -> list[Move]:
    values = HARD.values(view)
    ranked = sorted(values, key=lambda move: -values[move])[:MOST_HINTS]
    return [move for move in ranked if values[move] >= values[ranked[0]] - HINT_MARGIN]
