"""What each move is worth to a seat that reads the other cups from their bids."""

from fractions import Fraction
from functools import cache

from ai.dice.odds import PERCENT, SURE, Spread, Trust, at_least, plain_spread, read_cups, together
from core.dice import CALL, FACES, Bid, Move, View, count_matching, next_seat

TRUST = Trust(pull=Fraction(6), bluffs=15)
# The next seat is taken to call more often as a bid's plain odds, seen from its cup, fall.
NEVER_CALLS_ABOVE = 62 * PERCENT
ALWAYS_CALLS_BELOW = 22 * PERCENT


def move_values(view: View, raises: tuple[Bid, ...]) -> dict[Move, int]:
    """For the call and each of `raises`, the dice won or lost on the table, out of `SURE`."""
    cups = read_cups(view, TRUST)
    rivals = len(cups)
    follower = cups.pop(next_seat(view.counts, view.seat))
    rest = {face: together(cup[face] for cup in cups.values()) for face in FACES}
    values: dict[Move, int] = {}
    if bid := view.standing:
        true = at_least(together([follower[bid.face], rest[bid.face]]), _needed(view, bid))
        values[CALL] = _showdown(SURE - true, rivals)
    for bid in raises:
        values[bid] = _raise_value(view, bid, follower[bid.face], rest[bid.face], rivals)
    return values


def _raise_value(view: View, bid: Bid, follower: Spread, rest: Spread, rivals: int) -> int:
    """A raise is worth nothing either way unless the next seat calls it."""
    needed, hidden_from_follower = _needed(view, bid), view.total - (len(follower) - 1)
    total = sum(
        weight
        * _call_chance(hidden_from_follower, bid.quantity - held)
        * _showdown(at_least(rest, needed - held), rivals)
        for held, weight in enumerate(follower)
    )
    return total // (SURE * sum(follower))


def _needed(view: View, bid: Bid) -> int:
    return bid.quantity - count_matching(view.cup, bid.face)


def _showdown(right: int, rivals: int) -> int:
    """Being wrong costs a whole die. The gain from being right is shared with the table."""
    return right // rivals - (SURE - right)


@cache  # 19 numbers of dice by 25 of matches
def _call_chance(hidden: int, needed: int) -> int:
    doubt = NEVER_CALLS_ABOVE - at_least(plain_spread(hidden), needed)
    return min(max(SURE * doubt // (NEVER_CALLS_ABOVE - ALWAYS_CALLS_BELOW), 0), SURE)
