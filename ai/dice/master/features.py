"""What the network is shown, and the moves that it chooses among.

Only the cup of the seat to act is read. Each face gets a row in the same terms, so whatever is
learnt about one face holds for all.
"""

from typing import NamedTuple

import numpy as np

from ai.dice.master import cups
from ai.dice.master.layouts import COUNTS, PLAYERS, TOTAL
from ai.dice.master.rounds import (
    CALLED,
    EACH_FACE,
    FACE_COUNT,
    FLOOR,
    NO_BID,
    Mark,
    Rounds,
    bid_of,
    cheapest,
    quantity,
)
from ai.weights import Array
from core.dice import DICE_PER_CUP, SEATS

# On each face, slot 0 is the cheapest bid when that is below the floor. The others are the
# cheapest bid from the floor up, and jumps of one to four dice.
SLOTS = 6
OPTIONS = FACE_COUNT * SLOTS + 1  # the last is the call
LONG_ROUND = 8  # turns; later ones look alike


def _around(position: int, players: int) -> tuple[int, ...]:
    # A smaller table has nobody opposite, and its last position is empty.
    opposite = (position + 2) % SEATS if players == SEATS else SEATS - 1
    return position, (position + 1) % players, opposite, (position - 1) % players


AROUND = np.array([[_around(at, players) for at in range(SEATS)] for players in PLAYERS.tolist()])
"""By layout and position: that position, the next, the one opposite and the previous."""

_SIZES = np.take_along_axis(COUNTS[:, None], AROUND, axis=2)
_LAYOUT_FEATURES = np.dstack(
    [
        *(size < _SIZES for size in range(DICE_PER_CUP)),
        *(np.tile(players == PLAYERS, (SEATS, 1)).T for players in range(2, SEATS + 1)),
    ]
).astype(np.float32)


def _steps(count: int) -> Array:
    """Row n is n ones, then zeros."""
    return np.tri(count + 1, count, -1, dtype=np.float32)


_DICE, _RANKS, _TURNS = _steps(DICE_PER_CUP), _steps(FACE_COUNT - 1), _steps(LONG_ROUND)
_OWN_FEATURES = DICE_PER_CUP + FACE_COUNT - 1 + SLOTS + 5
FACE_FEATURES = _OWN_FEATURES + SEATS * len(Mark)
TABLE_FEATURES = _LAYOUT_FEATURES.shape[2] + DICE_PER_CUP + LONG_ROUND + 2


class Sight(NamedTuple):
    faces: Array  # by face, round and feature
    table: Array  # by round and feature
    moves: Array  # by round and option
    allowed: Array  # likewise


def look(rounds: Rounds, crawl: Array | bool = False) -> Sight:
    """With `crawl`, bids below the floor are allowed too."""
    size, layout, position = len(rounds), rounds.layout, rounds.position()
    cup, hidden, total = rounds.own(rounds.cups), rounds.hidden_dice(), TOTAL[layout]
    face, held = EACH_FACE[:, None], cups.HELD[cup].T
    lowest = cheapest(rounds.standing, face)
    base = np.maximum(lowest, FLOOR[layout])
    claimed = base[:, :, None] + np.arange(-1, SLOTS - 1)
    claimed[:, :, 0] = lowest
    bids = bid_of(claimed, face[:, :, None])

    opening = rounds.standing == NO_BID
    stands = (rounds.standing % FACE_COUNT == face) & ~opening
    under = cups.at_least(lowest - 1 - held, hidden)
    singles = (
        stands,
        stands * under,
        under,
        cups.at_least(base, total),
        np.tanh((base - held - hidden * cups.MATCH_CHANCE) / 2),
    )
    around = AROUND[layout, position]
    marks = rounds.marks[np.arange(size)[:, None], around].transpose(2, 0, 1, 3)
    faces = np.concatenate(
        [
            _DICE.take(held, axis=0),
            _RANKS.take(bids[:, :, 1] - bids[:, :, 1].min(axis=0), axis=0),
            cups.at_least(claimed - held[:, :, None], hidden[:, None]),
            np.stack(singles, axis=2, dtype=np.float32),
            marks.reshape(FACE_COUNT, size, -1),
        ],
        axis=2,
    )
    table = np.concatenate(
        [
            _LAYOUT_FEATURES[layout, position],
            _DICE.take(cups.ONES[cup], axis=0),
            _TURNS.take(np.minimum(rounds.turn, LONG_ROUND), axis=0),
            (stands * under).sum(axis=0)[:, None],
            cups.at_least(quantity(rounds.standing), total)[:, None],
        ],
        axis=1,
    )
    allowed = claimed <= total[:, None]
    allowed[:, :, 0] &= crawl & (lowest < base)
    return Sight(faces, table, options(bids, np.full(size, CALLED)), options(allowed, ~opening))


def options(by_face: Array, call: Array) -> Array:
    """Lays out entries by face, round and slot, and one for the call, as a row for each round."""
    return np.concatenate([*by_face, call[:, None]], axis=1)
