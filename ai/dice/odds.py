"""How many dice count for a face. All in whole numbers, so every system agrees."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple, TypeAlias

from core.dice import FACES, Bid, View, count_matching

SURE = 1 << 16  # a chance of one
PERCENT = SURE // 100

Spread: TypeAlias = Sequence[int]  # relative weights of 0, 1, 2... dice counting for a face


class Trust(NamedTuple):
    """How a seat is believed to pick the face of a bid."""

    pull: Fraction  # each die that counts for a face makes it this many times likelier
    bluffs: int  # percent of faces picked at random


def chance(view: View, bid: Bid) -> Fraction:
    """The plain odds that `bid` is true, going by the seat's own cup alone."""
    spread = plain_spread(view.total - len(view.cup))
    needed = bid.quantity - count_matching(view.cup, bid.face)
    return Fraction(sum(spread[max(needed, 0) :]), sum(spread))


@cache
def plain_spread(dice: int) -> Spread:
    """One die in three counts for a face: the face itself, and the one."""
    return tuple(comb(dice, n) * 2 ** (dice - n) for n in range(dice + 1))


def at_least(spread: Spread, needed: int) -> int:
    """The chance of `needed` dice or more, out of `SURE`."""
    return SURE * sum(spread[max(needed, 0) :]) // sum(spread)


def together(spreads: Iterable[Spread]) -> Spread:
    """The spread of several cups' dice added up."""
    total = [1]
    for spread in spreads:
        before, total = total, [0] * (len(total) + len(spread) - 1)
        for m, weight in enumerate(spread):
            for n, other in enumerate(before, m):
                total[n] += weight * other
    return total


def read_cups(view: View, trust: Trust) -> dict[int, dict[int, Spread]]:
    """For each other seat still in, a spread by face, given the faces that it has bid."""
    faces: list[set[int]] = [set() for _ in view.counts]
    for seat, bid in view.bids:
        faces[seat].add(bid.face)
    return {
        seat: _read_cup(dice, frozenset(faces[seat]), trust)
        for seat, dice in enumerate(view.counts)
        if dice and seat != view.seat
    }


@cache  # 5 sizes of cup and 32 sets of faces for each trust
def _read_cup(dice: int, faces_bid: frozenset[int], trust: Trust) -> dict[int, Spread]:
    spreads = {face: [0] * (dice + 1) for face in FACES}
    for ways, held, likelihood in _cups(dice, trust):
        weight = ways * prod(likelihood[face] for face in faces_bid)
        for face in FACES:
            spreads[face][held[face]] += weight
    return {face: [SURE * n // sum(row) for n in row] for face, row in spreads.items()}


@cache
def _cups(dice: int, trust: Trust) -> list[tuple[int, dict[int, int], dict[int, int]]]:
    """Each cup: the ways to throw it, and by face the dice that count and the chance of a bid."""
    cups = []
    more, less = trust.pull.as_integer_ratio()
    for cup in combinations_with_replacement(range(1, 7), dice):
        ways = factorial(dice) // prod(map(factorial, Counter(cup).values()))
        held = {face: count_matching(cup, face) for face in FACES}
        pull = {face: more**n * less ** (dice - n) for face, n in held.items()}
        honest, bluff = SURE * (100 - trust.bluffs), SURE * trust.bluffs // len(FACES)
        total = sum(pull.values())
        cups.append((ways, held, {face: honest * pull[face] // total + bluff for face in FACES}))
    return cups
