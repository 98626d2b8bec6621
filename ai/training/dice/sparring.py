"""The hand-written bots again, for thousands of rounds at once. Tests hold each to its original."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import TypeAlias

import numpy as np

from ai.arena.yardsticks import READER_BLUFFS, READER_TRUST
from ai.dice import levels, reading
from ai.dice.master import cups
from ai.dice.master.features import AROUND
from ai.dice.master.layouts import COUNTS, PLAYERS, TOTAL
from ai.dice.master.rounds import (
    CALLED,
    EACH_FACE,
    FACE_COUNT,
    NO_BID,
    Mark,
    Rounds,
    bid_of,
    quantity,
)
from ai.dice.master.strategy import pick
from ai.dice.odds import SURE, Trust
from ai.weights import Array
from core.dice import DICE_PER_CUP

Player: TypeAlias = Callable[[Rounds, np.random.Generator], Array]

LEVEL_FLOOR = 1 / levels.OPENING_SHARE
SHADE = 1 / SURE  # what separates a guess from certainty
TIE_BREAK = 1e-9
EACH_COUNT = np.arange(DICE_PER_CUP + 1)


@dataclass(frozen=True)
class Counter:
    """Makes the likeliest of the cheapest raises, or calls."""

    trust: Trust | None = None  # None ignores who bid what
    floor: float = 0  # it bids no less than this share of the dice
    misjudges: float = 0
    calls_below: float | None = None  # None weighs the call against the best raise
    bluffs: float = 0

    def __call__(self, rounds: Rounds, rng: np.random.Generator) -> Array:
        raises, legal = _raises(rounds, self.floor, FACE_COUNT)
        bids = np.column_stack([raises, rounds.standing])
        held = _held(rounds, bids)
        if self.trust:
            follower, opposite, previous = _read_cups(rounds, self.trust)
            spread = _together(follower, _together(opposite, previous))
            true = _at_least(spread, bids, quantity(bids) - held)
        else:
            true = cups.at_least(quantity(bids) - held, rounds.hidden_dice()[:, None])
        guessed = (true + self.misjudges * rng.uniform(-1, 1, true.shape)).clip(SHADE, 1 - SHADE)
        judged = np.where((true == 0) | (quantity(bids) <= held), true, guessed).round(6)
        of_raises = np.where(legal, judged[:, :-1], -np.inf)
        best = (of_raises + TIE_BREAK * held[:, :-1]).argmax(axis=1)
        moves = _sometimes(self.bluffs, raises, best, of_raises > 0.5, rng)
        bar = 1 - of_raises.max(axis=1) if self.calls_below is None else self.calls_below
        doubts = (judged[:, -1] < bar - TIE_BREAK) & (rounds.standing != NO_BID)
        return np.where(doubts | ~legal[:, 0], CALLED, moves)


@dataclass(frozen=True)
class Reader:
    """Infers the other cups, and foresees whether the next seat will call."""

    bluffs: float
    bluff_margin: float
    trust: Trust = reading.TRUST
    floor: float = LEVEL_FLOOR
    never_calls_above: float = reading.NEVER_CALLS_ABOVE / SURE
    always_calls_below: float = reading.ALWAYS_CALLS_BELOW / SURE

    def __call__(self, rounds: Rounds, rng: np.random.Generator) -> Array:
        follower, opposite, previous = _read_cups(rounds, self.trust)
        rest = _together(opposite, previous)
        standing = rounds.standing[:, None]
        needed = quantity(standing) - _held(rounds, standing)
        false = 1 - _at_least(_together(follower, rest), standing, needed)
        call = np.where(standing == NO_BID, -np.inf, _showdown(rounds, false))[:, 0]

        raises, legal = _raises(rounds, self.floor, 2 * FACE_COUNT)
        held = _held(rounds, raises)
        possible = legal & (quantity(raises) - held <= rounds.hidden_dice()[:, None])
        values = np.where(possible, self._values(rounds, raises, follower, rest), -np.inf)
        best, top = (values.round(5) + TIE_BREAK * held).argmax(axis=1), values.max(axis=1)
        close = possible & (values >= top[:, None] - self.bluff_margin)
        close[np.arange(len(best)), best] = False
        return np.where(call >= top, CALLED, _sometimes(self.bluffs, raises, best, close, rng))

    def _values(self, rounds: Rounds, raises: Array, follower: Array, rest: Array) -> Array:
        beyond_theirs = quantity(raises) - EACH_COUNT[:, None, None]
        true = _at_least(rest, raises, beyond_theirs - _held(rounds, raises))
        doubt = self.never_calls_above - cups.at_least(
            beyond_theirs, rounds.hidden_dice(1)[:, None]
        )
        called = (doubt / (self.never_calls_above - self.always_calls_below)).clip(0, 1)
        theirs = follower[:, np.arange(len(rounds))[:, None], raises % FACE_COUNT]
        values: Array = (theirs * called * _showdown(rounds, true)).sum(axis=0)
        return values


@dataclass(frozen=True)
class Leaper:
    """Now and then swaps a sound bid for a wild one. Self-play alone never learns to call those."""

    usual: Player
    leaps: float

    def __call__(self, rounds: Rounds, rng: np.random.Generator) -> Array:
        moves, total = self.usual(rounds, rng), TOTAL[rounds.layout]
        wild = moves + rng.integers(1, FACE_COUNT * total // 2 + 2)
        leaping = (
            (moves != CALLED) & (quantity(wild) <= total) & (rng.random(len(moves)) < self.leaps)
        )
        return np.where(leaping, wild, moves)


def twin(level: levels.Counter | levels.Reader) -> Player:
    if isinstance(level, levels.Reader):
        return Reader(level.bluffs / 100, level.bluff_margin / 100)
    bar = None if level.calls_below is None else level.calls_below / 100
    return Counter(None, LEVEL_FLOOR, level.misjudges / 100, bar, level.bluffs / 100)


TWINS: dict[str, Player] = {
    "odds": Counter(calls_below=0.5),
    "greedy": Counter(),
    "reader": Counter(READER_TRUST, bluffs=READER_BLUFFS / 100),
    **{name: twin(level) for name, level in levels.LEVELS.items()},
}


def stranger(rng: np.random.Generator) -> Player:
    """A bot of either kind with habits drawn at random."""
    trust = Trust(Fraction(int(rng.integers(1, 6))), bluffs=20 * int(rng.integers(1, 4)))
    floor, bluffs = rng.uniform(0, cups.MATCH_CHANCE), rng.uniform(0, 0.5)
    if rng.random() < 0.5:
        bar = rng.uniform(0.2, 0.6) if rng.random() < 0.5 else None
        return Counter(trust, floor, rng.uniform(0, 0.1), bar, bluffs)
    always = rng.uniform(0.05, 0.4)
    return Reader(bluffs, rng.uniform(0, 0.2), trust, floor, always + rng.uniform(0.1, 0.5), always)


def _showdown(rounds: Rounds, right: Array) -> Array:
    worth: Array = right / (PLAYERS[rounds.layout, None] - 1) - (1 - right)
    return worth


def _raises(rounds: Rounds, floor: float, count: int) -> tuple[Array, Array]:
    """The lowest bids from a share of the dice upwards, and which of them are legal."""
    total = TOTAL[rounds.layout]
    lowest = bid_of(np.maximum((total * floor).astype(int), 1), EACH_FACE[0])
    bids = np.maximum(lowest, rounds.standing + 1)[:, None] + np.arange(count)
    return bids, quantity(bids) <= total[:, None]


def _held(rounds: Rounds, bids: Array) -> Array:
    held: Array = cups.HELD[rounds.own(rounds.cups)[:, None], bids % FACE_COUNT]
    return held


def _sometimes(
    rate: float, raises: Array, best: Array, bluffs: Array, rng: np.random.Generator
) -> Array:
    """The best raise or, at this rate, any of the bluffs."""
    bluffing = (rng.random(len(best)) < rate) & bluffs.any(axis=1)
    bluff = pick(raises, bluffs, rng.random(len(best)))
    return np.where(bluffing, bluff, raises[np.arange(len(best)), best])


def _read_cups(rounds: Rounds, trust: Trust) -> Array:
    """For each other cup from the next on, a spread: chances by count, round and face."""
    others = AROUND[rounds.layout, rounds.position(), 1:].T
    sizes = COUNTS[rounds.layout, others]
    sizes[-1] *= others[-1] != others[0]  # with two seats, the next is also the previous
    named = rounds.marks[np.arange(len(rounds)), others, :, Mark.NAMED] @ (1 << EACH_FACE)
    return _spreads(trust)[:, sizes, named.astype(int)].swapaxes(0, 1)


@cache
def _spreads(trust: Trust) -> Array:
    """Chances by count, size of cup, set of faces named and face."""
    pull, bluffs = float(trust.pull) ** cups.HELD, trust.bluffs / 100
    likelihood = (1 - bluffs) * pull / pull.sum(axis=1, keepdims=True) + bluffs / FACE_COUNT
    named = np.arange(1 << FACE_COUNT)[:, None] >> EACH_FACE & 1
    posterior = cups.CHANCE * np.exp(named @ np.log(likelihood).T)
    holds = EACH_COUNT[:, None, None] == cups.HELD
    sizes = map(cups.of_size, range(DICE_PER_CUP + 1))
    spreads: Array = np.stack([posterior[:, size] @ holds[:, size] for size in sizes], axis=1)
    spreads /= spreads.sum(axis=0)
    return spreads.astype(np.float32)


def _together(first: Array, second: Array) -> Array:
    total = np.zeros((len(first) + len(second) - 1, *first.shape[1:]), np.float32)
    for count, chance in enumerate(first):
        total[count : count + len(second)] += chance * second
    return total


def _at_least(spread: Array, bids: Array, needed: Array) -> Array:
    tails = np.zeros((len(spread) + 1, *spread.shape[1:]), np.float32)
    for count in reversed(range(len(spread))):
        tails[count] = tails[count + 1] + spread[count]
    rows = np.arange(len(bids))[:, None]
    chances: Array = tails[needed.clip(0, len(spread)), rows, bids % FACE_COUNT]
    return chances
