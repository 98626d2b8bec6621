"""How many dice count for a face. All in whole numbers, so every system agrees."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple, TypeAlias

from core.dice import FACES, WILD, Bid, View, count_matching
from core.dice.rules import Ones

SIDES = 6
SURE = 1 << 16  # a chance of one
PERCENT = SURE // 100

Spread: TypeAlias = Sequence[int]  # relative weights of 0, 1, 2... dice counting for a face


class Trust(NamedTuple):
    """How a seat is believed to pick the face of a bid."""

    pull: Fraction  # each die that counts for a face makes it this many times likelier
    bluffs: int  # percent of faces picked at random


def chance(view: View, bid: Bid) -> Fraction:
    """The plain odds that `bid` is true, going by the seat's own cup alone."""
    spread = plain_spread(view.total - len(view.cup), sides_for(view, bid.face))
    return Fraction(sum(spread[max(needed(view, bid), 0) :]), sum(spread))


def exact_chance(view: View, bid: Bid) -> Fraction:
    """The plain odds that `bid` is exactly right."""
    spread = plain_spread(view.total - len(view.cup), sides_for(view, bid.face))
    return Fraction(dict(enumerate(spread)).get(needed(view, bid), 0), sum(spread))


def needed(view: View, bid: Bid) -> int:
    """The dice that `bid` needs beyond the seat's own."""
    return bid.quantity - view.matching(bid.face)


def sides_for(view: View, face: int) -> int:
    """How many sides of a die count for `face`: itself, and the one if that is wild."""
    return 1 if face == WILD or view.ones == "plain" else 2


def cheapest_raises(view: View, on_each_face: int, floor: Fraction) -> tuple[Bid, ...]:
    """From low to high, skipping those below a share of the dice expected to count."""
    floors = {sides: floor * (view.total * sides) // SIDES for sides in (1, 2)}
    found: Counter[int] = Counter()
    raises = []
    for bid in view.raises():
        if found[bid.face] < on_each_face and bid.quantity >= floors[sides_for(view, bid.face)]:
            found[bid.face] += 1
            raises.append(bid)
    return tuple(raises)


def scaled(odds: Fraction) -> int:
    """Out of `SURE`."""
    return SURE * odds.numerator // odds.denominator


@cache
def plain_spread(dice: int, sides: int) -> Spread:
    return tuple(comb(dice, n) * sides**n * (SIDES - sides) ** (dice - n) for n in range(dice + 1))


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
    """For each other seat still in, a spread by face, given the faces that it chose to bid."""
    faces: list[set[int]] = [set() for _ in view.counts]
    for turn, (seat, bid) in enumerate(view.bids):
        if not (view.one_die_round and turn and view.counts[seat] > 1):
            faces[seat].add(bid.face)
    return {
        seat: _read_cup(dice, frozenset(faces[seat]), view.ones, trust)
        for seat, dice in enumerate(view.counts)
        if dice and seat != view.seat
    }


@cache  # 5 sizes of cup, up to 64 sets of faces and 3 kinds of ones for each trust
def _read_cup(dice: int, faces_bid: frozenset[int], ones: Ones, trust: Trust) -> dict[int, Spread]:
    spreads = {face: [0] * (dice + 1) for face in _biddable_faces(ones)}
    for ways, held, likelihood in _cups(dice, ones, trust):
        weight = ways * prod(likelihood[face] for face in faces_bid)
        for face, spread in spreads.items():
            spread[held[face]] += weight
    return {face: [SURE * n // sum(row) for n in row] for face, row in spreads.items()}


@cache
def _cups(dice: int, ones: Ones, trust: Trust) -> list[tuple[int, dict[int, int], dict[int, int]]]:
    """Each cup: the ways to throw it, and by face the dice that count and the chance of a bid."""
    cups, faces = [], _biddable_faces(ones)
    more, less = trust.pull.as_integer_ratio()
    for cup in combinations_with_replacement(range(1, SIDES + 1), dice):
        ways = factorial(dice) // prod(map(factorial, Counter(cup).values()))
        held = {face: count_matching(cup, face, ones != "plain") for face in faces}
        pull = {face: more**n * less ** (dice - n) for face, n in held.items()}
        honest, bluff = SURE * (100 - trust.bluffs), SURE * trust.bluffs // len(faces)
        total = sum(pull.values())
        cups.append((ways, held, {face: honest * pull[face] // total + bluff for face in faces}))
    return cups


def _biddable_faces(ones: Ones) -> Sequence[int]:
    return FACES if ones == "wild" else (WILD, *FACES)
