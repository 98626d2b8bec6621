"""What the network is shown, and the moves that it chooses among.

Only the cup of the seat to act is read. Each face gets a row in the same terms, so whatever is
learnt about one face holds for all, and whatever is learnt under some rules holds under others.
"""

from typing import NamedTuple

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.choices import with_calls
from ai.dice.bulk.moves import BIDDABLE, EACH_FACE, PLAIN, WILD, bid_of, face_of, height, quantity
from ai.dice.bulk.rounds import EACH_POSITION, Mark, Rounds
from ai.dice.odds import SIDES
from ai.dice.tells import HABITS
from ai.weights import Array
from core.dice import DICE_PER_CUP, MOST_SEATS

# The bids on each face: the cheapest of all and the one just under the floor, where those are
# legal; the cheapest from the floor up; and jumps of one to four dice beyond that.
SLOTS = 7
LOW_SLOTS = 2
OPTIONS = SIDES * SLOTS + 2  # the last are the exact call and the call
LONG_ROUND = 8  # turns; later ones look alike
GROUPS = 4


def _groups(players: int, position: int) -> list[Array]:
    steps = np.where(players > EACH_POSITION, (EACH_POSITION - position) % max(players, 1), -1)
    return [steps == 0, steps == 1, (steps > 1) & (steps < players - 1), steps == players - 1]


AROUND = np.array(
    [[_groups(players, at) for at in range(MOST_SEATS)] for players in range(MOST_SEATS + 1)],
    np.float32,
)
"""By players and position, which positions are: that one, the next, those between, the previous."""


def _steps(count: int) -> Array:
    """Row n is n ones, then zeros."""
    return np.tri(count + 1, count, -1, dtype=np.float32)


_DICE, _RANKS, _TURNS = _steps(DICE_PER_CUP), _steps(SIDES - 1), _steps(LONG_ROUND)
_PLAYERS = _steps(MOST_SEATS)[:, 1:]
FACE_FEATURES = DICE_PER_CUP + SIDES - 1 + SLOTS + 9 + GROUPS * len(Mark)
TABLE_FEATURES = GROUPS * DICE_PER_CUP + MOST_SEATS - 1 + DICE_PER_CUP + LONG_ROUND + 9
TABLE_FEATURES += GROUPS * HABITS


class Sight(NamedTuple):
    faces: Array  # by face, round and feature
    in_play: Array  # by face and round: 0 for ones that are never bid, and otherwise 1
    table: Array  # by round and feature
    moves: Array  # by round and option
    allowed: Array  # likewise


def look(rounds: Rounds, crawl: Array | bool = False) -> Sight:
    """With `crawl`, bids below the floor are allowed too."""
    size, total, hidden = len(rounds), rounds.total, rounds.hidden_dice()
    held, sides, lowest, floor, may_bid = (
        np.ascontiguousarray(by_face.T)
        for by_face in (
            *(rounds.held(), rounds.sides(), rounds.cheapest()),
            *(rounds.floor(), rounds.open_faces()),
        )
    )
    face, base = EACH_FACE[:, None], np.maximum(lowest, floor)
    claimed = base[:, :, None] + np.arange(SLOTS) - LOW_SLOTS
    claimed[:, :, 0] = lowest
    in_play = (face > 0) | (rounds.ones != WILD)
    heights = height(base, face, rounds.ones)
    rank = ((heights[:, None] > heights) & in_play).sum(axis=1)

    begun = rounds.turn > 0
    stands = (face_of(rounds.standing) == face) & begun
    under = cups.at_least(lowest - 1 - held, hidden, sides)
    exactly = stands * (under - cups.at_least(lowest - held, hidden, sides))
    of_face = (
        stands,
        stands * under,
        under,
        cups.at_least(base, total, sides),
        np.tanh((base - held - hidden * sides / SIDES) / 2),
        exactly,
        sides == 1,
        (sides == 1) & (rounds.ones == BIDDABLE),
        ~may_bid,
    )
    around = AROUND[rounds.players, rounds.position()]
    marks = around @ rounds.marks.reshape(size, MOST_SEATS, -1)
    faces = np.concatenate(
        [
            _DICE.take(held, axis=0),
            _RANKS.take(rank, axis=0),
            cups.at_least(claimed - held[:, :, None], hidden[:, None], sides[:, :, None]),
            np.stack(of_face, axis=2, dtype=np.float32),
            *marks.reshape(size, GROUPS, SIDES, -1).transpose(1, 2, 0, 3),
        ],
        axis=2,
    )

    has_room = rounds.own(rounds.counts) < rounds.full_cup
    of_table = (
        (stands * under).sum(axis=0),
        cups.at_least(quantity(rounds.standing), total, rounds.on_standing_face(sides.T)),
        exactly.sum(axis=0) * rounds.exact_call,
        exactly.sum(axis=0) * rounds.exact_call * has_room,
        rounds.exact_call,
        rounds.exact_call & has_room,
        rounds.one_die_round,
        rounds.ones == PLAIN,
        rounds.ones == BIDDABLE,
    )
    table = np.concatenate(
        [
            (around @ _DICE.take(rounds.counts, axis=0)).reshape(size, -1),
            _PLAYERS.take(rounds.players, axis=0),
            _DICE.take(held[0] * rounds.wild(), axis=0),
            _TURNS.take(np.minimum(rounds.turn, LONG_ROUND), axis=0),
            np.stack(of_table, axis=1, dtype=np.float32),
            (around @ rounds.habits).reshape(size, -1),
        ],
        axis=1,
    )

    may_raise = (claimed <= total[:, None]) & may_bid[:, :, None]
    may_raise[:, :, 0] &= crawl & (lowest < base - 1)
    may_raise[:, :, 1] &= crawl & (lowest < base)
    # A call that the seat's own cup proves wrong is no option, unless there is no other.
    needed = rounds.needed()
    may_call = begun & ((needed > 0) | ~may_raise[:, :, LOW_SLOTS].any(axis=0))
    may_call_exact = begun & rounds.exact_call & (needed >= 0) & (needed <= hidden)
    moves = with_calls(np.concatenate(bid_of(claimed, face[:, :, None]), axis=1))
    allowed = np.column_stack([*may_raise, may_call_exact, may_call])
    return Sight(faces, in_play.astype(np.float32), table, moves, allowed)


def option_of(rounds: Rounds, moves: Array) -> Array:
    """The option that stands for each move. A bid that is none of them counts as the nearest."""
    face = face_of(moves)
    lowest, floor = (x[np.arange(len(face)), face] for x in (rounds.cheapest(), rounds.floor()))
    slot = quantity(moves) - np.maximum(lowest, floor) + LOW_SLOTS
    slot = slot.clip(quantity(moves) > lowest, SLOTS - 1)
    return np.where(moves < 0, OPTIONS + moves, face * SLOTS + slot)


def nearest_option(rounds: Rounds, bids: Array) -> Array:
    """Each bid as the networks know it: itself, if it is among their options."""
    options: Array = look(rounds).moves[np.arange(len(bids)), option_of(rounds, bids)]
    return options
