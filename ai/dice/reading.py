"""What each move is worth to a seat that reads the other cups from their bids."""

from fractions import Fraction
from functools import cache

from ai.dice.odds import (
    PERCENT,
    SURE,
    Spread,
    Trust,
    at_least,
    needed,
    plain_spread,
    read_cups,
    sides_for,
    together,
)
from core.dice import CALL, EXACT, Bid, Move, View, next_seat

TRUST = Trust(pull=Fraction(6), bluffs=15)
# The next seat is taken to call more often as a bid's plain odds, seen from its cup, fall.
NEVER_CALLS_ABOVE = 62 * PERCENT
ALWAYS_CALLS_BELOW = 22 * PERCENT


def move_values(view: View, raises: tuple[Bid, ...]) -> dict[Move, int]:
    """For the calls and each of `raises`, the dice won or lost on the table, out of `SURE`."""
    cups = read_cups(view, TRUST)
    follower = cups.pop(next_seat(view.counts, view.seat))
    rest = {face: together(cup[face] for cup in cups.values()) for face in follower}
    values: dict[Move, int] = {}
    if bid := view.standing:
        hidden, short = together([follower[bid.face], rest[bid.face]]), needed(view, bid)
        true = at_least(hidden, short)
        values[CALL] = showdown(view, SURE - true)
        if view.exact_call_allowed:
            values[EXACT] = exact_value(view, true - at_least(hidden, short + 1))
    for bid in raises:
        values[bid] = _raise_value(view, bid, follower[bid.face], rest[bid.face])
    return values


def showdown(view: View, right: int) -> int:
    """Being wrong costs a whole die. The gain from being right is shared with the table."""
    rivals = view.seats - view.counts.count(0) - 1
    return right // rivals - (SURE - right)


def exact_value(view: View, right: int) -> int:
    """A right exact call regains a die, unless the cup is full."""
    return right * (len(view.cup) < view.rules.dice) - (SURE - right)


def _raise_value(view: View, bid: Bid, follower: Spread, rest: Spread) -> int:
    """A raise is worth nothing either way unless the next seat calls it."""
    short, sides = needed(view, bid), sides_for(view, bid.face)
    hidden_from_follower = view.total - (len(follower) - 1)
    total = sum(
        weight
        * _call_chance(hidden_from_follower, sides, bid.quantity - held)
        * showdown(view, at_least(rest, short - held))
        for held, weight in enumerate(follower)
    )
    return total // (SURE * sum(follower))


@cache  # about 30 numbers of dice by 35 of matches, twice
def _call_chance(hidden: int, sides: int, needed: int) -> int:
    doubt = NEVER_CALLS_ABOVE - at_least(plain_spread(hidden, sides), needed)
    return min(max(SURE * doubt // (NEVER_CALLS_ABOVE - ALWAYS_CALLS_BELOW), 0), SURE)
