"""The last duel: two seats and at most four dice, played from solved tables.

Player 0 opens. A history is a set of bids, so a bit mask, and its parity says who is to act.
Shifting the lowest bit away therefore numbers each player's histories 0, 1, 2 and so on, with
those that end in the same bid side by side. Whole blocks of the tree are then array slices.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, Self

import numpy as np

from ai import weights
from ai.weights import Array
from core.dice import FACES

TABLES = "dice-duels"
DUEL_DICE = 4
DUELS = [(a, b) for a in range(1, DUEL_DICE) for b in range(1, DUEL_DICE + 1 - a)]
# A claim to all four dice is always called. That costs next to nothing and cuts the tree fivefold.
RAISABLE_BIDS = (DUEL_DICE - 1) * len(FACES)


class Tree:
    """The histories of one duel, in which only the lowest `raisable` bids may be raised."""

    def __init__(self, counts: tuple[int, int], raisable: int = RAISABLE_BIDS) -> None:
        self.counts = counts
        self.bids = sum(counts) * len(FACES)
        # starts[player][bid]: the first history that ends in `bid` with `player` to act.
        self.starts = ([1], [0])
        for bid in range(self.bids):
            for mine, theirs in (self.starts, self.starts[::-1]):
                mine.append(mine[bid] + theirs[min(bid, raisable)])

    def size(self, player: int) -> int:
        return self.starts[player][-1]

    def block(self, player: int, bid: int) -> tuple[slice, slice]:
        """Where `player` faces `bid`, and the other's histories from which it was made."""
        start, stop = self.starts[player][bid : bid + 2]
        return slice(start, stop), slice(stop - start)

    def blocks(self, player: int) -> Iterator[tuple[slice, slice]]:
        return (self.block(player, bid) for bid in range(self.bids))


class Strategy(NamedTuple):
    """One player's weights for each move, a row for each cup."""

    calls: Array  # by the history in which the player calls
    raises: Array  # by the opponent's history that the raise leads to


class Packed(NamedTuple):
    """A table that keeps each distinct column once, which takes a third of the memory."""

    columns: Array
    places: Array

    @classmethod
    def of(cls, table: Array) -> Self:
        columns, places = np.unique(table, axis=1, return_inverse=True)
        return cls(columns, places.ravel().astype(np.min_scalar_type(columns.shape[1])))

    def at(self, cups: Array, histories: Array) -> Array:
        found: Array = self.columns[cups, self.places[histories]]
        return found


def named_arrays(counts: tuple[int, int], player: int, strategy: Strategy) -> weights.Weights:
    """For the file of tables."""
    return {
        f"{name}-{part}": array
        for name, table in zip(_table_names(counts, player), strategy, strict=True)
        for part, array in Packed.of(table)._asdict().items()
    }


def shipped_strategy(counts: tuple[int, int], player: int) -> Strategy:
    return Strategy(*(columns[:, places] for columns, places in _shipped(counts, player)))


def _shipped(counts: tuple[int, int], player: int) -> list[Packed]:
    return [
        Packed(*(shipped_tables()[f"{name}-{part}"] for part in Packed._fields))
        for name in _table_names(counts, player)
    ]


def _table_names(counts: tuple[int, int], player: int) -> list[str]:
    return [f"{counts[0]}v{counts[1]}-{player}-{field}" for field in Strategy._fields]


def move_weights(counts: tuple[int, int], player: int, cups: Array, masks: Array) -> Array:
    """For each cup and history, a weight for every bid and, last, for the call."""
    tree, (calls, raises) = Tree(counts), _shipped(counts, player)
    open_to_raise = masks < 1 << RAISABLE_BIDS
    histories = np.where(open_to_raise, masks >> 1, 0)
    legal = open_to_raise[:, None] & (masks[:, None] < 1 << np.arange(tree.bids))
    children = np.where(legal, histories[:, None] + tree.starts[1 - player][:-1], 0)
    calling = np.where(open_to_raise, calls.at(cups, histories), 1)
    return np.column_stack([raises.at(cups[:, None], children) * legal, calling])


@cache
def shipped_tables() -> weights.Weights:
    return weights.load(weights.shipped(TABLES))
