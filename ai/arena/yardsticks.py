"""Fixed players to measure against. They never change, so figures stay comparable."""

from collections.abc import Callable
from fractions import Fraction

from ai.dice.odds import Trust, chance, cheapest_raises, needed, read_cups, together
from core import Move, View, dice
from core.seeds import Stream

READER_TRUST = Trust(pull=Fraction(4482, 1000), bluffs=20)  # e ** 1.5
READER_BLUFFS = 30  # percent of raises


def random_move(view: View, stream: Stream) -> Move:
    moves = view.legal_moves()
    return moves[int.from_bytes(bytes(stream.below(256) for _ in range(4))) % len(moves)]


def odds(view: dice.View, _stream: Stream) -> dice.Move:
    """Calls a bid that is probably false, and otherwise makes the likeliest raise."""
    if not view.raises() or (view.standing and 2 * chance(view, view.standing) < 1):
        return dice.CALL
    return _likeliest_raise(view, lambda bid: chance(view, bid))


def greedy(view: dice.View, _stream: Stream) -> dice.Move:
    """Calls when that is likelier to be right than its best raise."""
    return _call_or_raise(view, lambda bid: chance(view, bid))


def reader(view: dice.View, stream: Stream) -> dice.Move:
    """Greedy with the other cups inferred from their bids. A bluff is any raise that is likely."""
    cups = read_cups(view, READER_TRUST).values()

    def inferred(bid: dice.Bid) -> Fraction:
        spread = together(cup[bid.face] for cup in cups)
        return Fraction(sum(spread[max(needed(view, bid), 0) :]), sum(spread))

    move = _call_or_raise(view, inferred)
    if move != dice.CALL and stream.below(100) < READER_BLUFFS:
        credible = [bid for bid in _cheapest_raises(view) if 2 * inferred(bid) > 1]
        return credible[stream.below(len(credible))] if credible else move
    return move


def _call_or_raise(view: dice.View, true: Callable[[dice.Bid], Fraction]) -> dice.Move:
    if not view.raises():
        return dice.CALL
    best = _likeliest_raise(view, true)
    return dice.CALL if view.standing and 1 - true(view.standing) > true(best) else best


def _likeliest_raise(view: dice.View, true: Callable[[dice.Bid], Fraction]) -> dice.Bid:
    """Ties go to the face held most, then to the lowest bid."""
    return max(_cheapest_raises(view), key=lambda bid: (true(bid), view.matching(bid.face)))


def _cheapest_raises(view: dice.View) -> tuple[dice.Bid, ...]:
    return cheapest_raises(view, on_each_face=1, floor=Fraction(0))
