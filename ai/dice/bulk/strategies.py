"""Hand-written ways to play, each with parameters.

`Counter` and `Reader` are the levels of `ai.dice.levels` again, which must use whole numbers to
move alike on every system. Tests hold each twin to its original.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ai.dice import levels, reading
from ai.dice.bulk import cups, spreads
from ai.dice.bulk.choices import Choices, Strategy
from ai.dice.bulk.moves import EACH_FACE, bid_of, face_of, height, quantity
from ai.dice.bulk.rounds import Rounds
from ai.dice.odds import SIDES, SURE, Trust
from ai.weights import Array

LEVEL_FLOOR = float(levels.FLOOR)
SHADE = 1 / SURE  # what separates a guess from certainty
TIE = 1e-6  # chances nearer than this are equal


class Raises(NamedTuple):
    """A row of bids for each round."""

    bids: Array
    legal: Array
    held: Array  # the seat's own dice that count for it
    sides: Array  # of a die that count for it

    @property
    def needed(self) -> Array:
        needed: Array = quantity(self.bids) - self.held
        return needed


@dataclass(frozen=True)
class Counter:
    """Makes the likeliest of the cheapest raises, or calls."""

    trust: Trust | None = None  # None ignores who bid what
    floor: float = 0  # it bids no less than this share of the dice expected to count
    misjudges: float = 0  # each chance is off by up to this much either way
    calls_below: float | None = None  # None weighs the call against the best raise
    bluffs: float = 0  # the share of raises that are on any face with better than even odds

    def choices(self, rounds: Rounds, rng: np.random.Generator) -> Choices:
        raises, needed = _raises(rounds, self.floor, on_each_face=1), rounds.needed()
        chances = self._chances(rounds, raises, needed)
        of_raises, true, beaten = chances[:, :-2], chances[:, -2], chances[:, -1]
        judged = np.where(raises.legal, self._misjudged(of_raises, raises, rng), -1)
        bar = 1 - judged.max(axis=1) if self.calls_below is None else self.calls_below
        if self.misjudges:
            calls = ((bar - true) / (2 * self.misjudges) + 0.5).clip(0, 1)
        else:
            calls = true < bar - TIE
        calls = np.where(true == 0, 1, calls * (needed > 0))
        safest = np.maximum(1 - true, (of_raises * raises.legal).max(axis=1))
        exacts = _exact_value(rounds, true - beaten) > _showdown(rounds, safest) + TIE
        weights = _mostly(_best(rounds, raises, judged), judged > 0.5 + TIE, self.bluffs)
        return Choices.of(rounds, raises.bids, weights * raises.legal, calls, exacts)

    def _chances(self, rounds: Rounds, raises: Raises, needed: Array) -> Array:
        """Of each raise, of the standing bid, and of one more die than that."""
        bids = np.column_stack([raises.bids, rounds.standing, rounds.standing])
        needed = np.column_stack([raises.needed, needed, needed + 1])
        if self.trust:
            hidden = spreads.together(*spreads.read_cups(rounds, self.trust)[::-1])
            return spreads.at_least(hidden, bids, needed)
        sides = np.take_along_axis(raises.sides, face_of(bids), axis=1)
        return cups.at_least(needed, rounds.hidden_dice()[:, None], sides)

    def _misjudged(self, true: Array, raises: Raises, rng: np.random.Generator) -> Array:
        if not self.misjudges:
            return true
        guessed = (true + self.misjudges * rng.uniform(-1, 1, true.shape)).clip(SHADE, 1 - SHADE)
        return np.where((true == 0) | (raises.needed <= 0), true, guessed)


@dataclass(frozen=True)
class Reader:
    """Infers the other cups, and foresees whether the next seat will call."""

    bluffs: float  # the share of raises that are any other one nearly as good as the best
    bluff_margin: float  # in dice
    trust: Trust = reading.TRUST
    floor: float = LEVEL_FLOOR
    never_calls_above: float = reading.NEVER_CALLS_ABOVE / SURE  # as it supposes of the next seat
    always_calls_below: float = reading.ALWAYS_CALLS_BELOW / SURE

    def choices(self, rounds: Rounds, rng: np.random.Generator) -> Choices:
        follower, rest = spreads.read_cups(rounds, self.trust)
        standing, needed = rounds.standing[:, None], rounds.needed()[:, None] + np.arange(2)
        true, beaten = spreads.at_least(spreads.together(rest, follower), standing, needed).T
        call, exact = _showdown(rounds, 1 - true), _exact_value(rounds, true - beaten)

        raises = _raises(rounds, self.floor, on_each_face=2)
        possible = raises.legal & (raises.needed <= rounds.hidden_dice()[:, None])
        values = np.where(possible, self._values(rounds, raises, follower, rest), -2)
        best, top = _best(rounds, raises, values), values.max(axis=1)
        close = possible & ~best & (values >= top[:, None] - self.bluff_margin)
        weights = _mostly(best, close, self.bluffs) * possible
        exacts = (exact > call + TIE) & (exact >= top)
        return Choices.of(rounds, raises.bids, weights, call >= top - TIE, exacts)

    def _values(self, rounds: Rounds, raises: Raises, follower: Array, rest: Array) -> Array:
        beyond_theirs = quantity(raises.bids) - spreads.EACH_COUNT[:, None, None]
        true = spreads.at_least(rest, raises.bids, beyond_theirs - raises.held)
        to_them = cups.at_least(beyond_theirs, rounds.hidden_dice(1)[:, None], raises.sides)
        doubt = self.never_calls_above - to_them
        called = (doubt / (self.never_calls_above - self.always_calls_below)).clip(0, 1)
        called *= np.tile(follower, 2)
        wrong = (called * (1 - true)).sum(axis=0)
        values: Array = (called.sum(axis=0) - wrong) / (rounds.players[:, None] - 1) - wrong
        return values


@dataclass(frozen=True)
class Guesser:
    """Plays as most people do: by how many dice it expects on each face, and not by odds."""

    patience: float = 0.5  # it calls half the bids that are this many dice above what it expects
    wobble: float = 0.3  # in dice: how blurred that line is
    caution: float = 0  # from 0 to 1: how far a poor raise pushes it to call, and a good one not to
    credit: float = 0  # the dice that it adds to a face for each other seat that has named it
    margin: float = 1  # it opens, and jumps, to this many dice below what it expects
    jumps: float = 0  # the share of its raises that jump, where there is room
    bluffs: float = 0.1  # the share of its raises that are on any face
    pull: float = 10  # each die to spare on a face makes that face this many times likelier
    exacts: float = 0.3  # the share of its calls that are exact, when the bid is nearly its guess

    def choices(self, rounds: Rounds, rng: np.random.Generator) -> Choices:
        raises, hidden = _raises(rounds, 0, on_each_face=1), rounds.hidden_dice()
        named = rounds.chosen[:, :, None] >> EACH_FACE & 1
        others = np.minimum(
            self.credit * (named.sum(axis=1) - rounds.own(named)), hidden[:, None] / 2
        )
        expected = raises.held + others + hidden[:, None] * raises.sides / SIDES
        cheapest = quantity(raises.bids)
        spare = np.where(raises.legal, expected - cheapest, -cups.MOST_DICE)

        excess = quantity(rounds.standing) - rounds.on_standing_face(expected)
        doubt = excess - self.patience - self.caution * spare.max(axis=1)
        needed = rounds.needed()
        calls = np.where(
            needed > hidden, 1, (needed > 0) * (1 + np.tanh(doubt / self.wobble / 2)) / 2
        )
        exacts = self.exacts * calls * (abs(excess) < 0.5)

        faces = self.pull ** (spare - spare.max(axis=1, keepdims=True)) * raises.legal
        faces = (1 - self.bluffs) * _shares(faces) + self.bluffs * _shares(raises.legal)
        highest = np.minimum((expected - self.margin).astype(int), rounds.total[:, None])
        jumping = np.where(rounds.turn > 0, self.jumps, 1)[:, None]
        bids = np.column_stack([raises.bids, bid_of(np.maximum(highest, cheapest), EACH_FACE)])
        weights = np.column_stack([faces * (1 - jumping), faces * jumping])
        return Choices.of(rounds, bids, weights, calls, exacts)


def twin(level: levels.Counter | levels.Reader) -> Strategy:
    if isinstance(level, levels.Reader):
        return Reader(level.bluffs / 100, level.bluff_margin / 100)
    bar = None if level.calls_below is None else level.calls_below / 100
    return Counter(None, LEVEL_FLOOR, level.misjudges / 100, bar, level.bluffs / 100)


LEVELS = {name: twin(level) for name, level in levels.LEVELS.items()}


def _raises(rounds: Rounds, floor: float, on_each_face: int) -> Raises:
    """The cheapest bid on each face from a floor up, then the next on each, and so on."""
    lowest = bid_of(np.maximum(rounds.cheapest(), rounds.floor(floor)), EACH_FACE)
    bids = np.concatenate([lowest + SIDES * more for more in range(on_each_face)], axis=1)
    allowed, held, sides = (
        np.concatenate([by_face] * on_each_face, axis=1)
        for by_face in (rounds.open_faces(), rounds.held(), rounds.sides())
    )
    return Raises(bids, allowed & (quantity(bids) <= rounds.total[:, None]), held, sides)


def _best(rounds: Rounds, raises: Raises, values: Array) -> Array:
    """Marks one raise in each round. Of equals it is on the face held most, and then the lowest."""
    heights = height(quantity(raises.bids), face_of(raises.bids), rounds.ones[:, None])
    equals = values >= values.max(axis=1, keepdims=True) - TIE
    best = np.where(equals, raises.held + 1 / heights, -1).argmax(axis=1)
    marked: Array = best[:, None] == np.arange(values.shape[1])
    return marked


def _mostly(best: Array, bluffs: Array, rate: float) -> Array:
    """Weights for the best raise and, at this rate, for any of the bluffs."""
    shares = rate * _shares(bluffs)
    weights: Array = shares + best * (1 - shares.sum(axis=1, keepdims=True))
    return weights


def _shares(weights: Array) -> Array:
    shares: Array = weights / np.maximum(weights.sum(axis=1, keepdims=True), TIE)
    return shares


def _showdown(rounds: Rounds, right: Array) -> Array:
    value: Array = right / (rounds.players - 1) - (1 - right)
    return value


def _exact_value(rounds: Rounds, right: Array) -> Array:
    value: Array = right * (rounds.own(rounds.counts) < rounds.full_cup) - (1 - right)
    return value
