"""CFR+ in vector form for the last duel, with perfect recall, and the exact best response.

A duel's round has one winner, and winning it is always better, so values are chances to win it.
"""

from typing import NamedTuple

import numpy as np
from tqdm import trange

from ai.dice.bulk import cups
from ai.dice.master.duel import Strategy, Tree
from ai.weights import Array
from core.dice import BIDS, FACES

# Each bid is also made by mistake this often, and more readily the likelier it is. That gives
# a sound answer to bids that perfect play never makes, and people do.
TREMBLE = 2e-4
WILD_TREMBLE = 0.25  # the share of it that does not depend on the cup
AVERAGING_POWER = 2  # iteration t counts t to this power
TINY = 1e-30  # shares the play evenly where no move has any weight
LEVELS = 255  # chances are stored in a byte

MATCHES = cups.HELD[1, :, 1:]  # by cup and classic face, with ones wild


class Values(NamedTuple):
    """One player's counterfactual values, a row for each cup."""

    turns: Array
    moves: Strategy


class Duel:
    """The arithmetic of one duel's tree."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.priors = [cups.CHANCE[cups.of_size(n)].astype(np.float32) for n in tree.counts]
        first, second = (MATCHES[cups.of_size(n)].T for n in tree.counts)
        found = first[:, :, None] + second[:, None, :]
        truth = np.array(
            [found[bid.face - FACES[0]] >= bid.quantity for bid in BIDS[: tree.bids]], np.float32
        )
        self.truths = (truth, truth.mT.copy())  # by player: bid, own cup, other cup

    def zeros(self, player: int) -> Strategy:
        rows = len(self.priors[player])
        sizes = self.tree.size(player), self.tree.size(1 - player)
        return Strategy(*(np.zeros((rows, size), np.float32) for size in sizes))

    def normalised(self, player: int, weights: Strategy, floor: float = 0) -> Strategy:
        """Chances in proportion to the weights, each raised by `floor`."""
        calls, raises = (np.add(part, floor, dtype=np.float32) for part in weights)
        (raises if player else calls)[:, 0] = 0  # the empty history: no call, and no raise led here
        totals = calls.copy()
        for block, parents in self.tree.blocks(1 - player):
            totals[:, parents] += raises[:, block]
        calls /= totals
        for block, parents in self.tree.blocks(1 - player):
            raises[:, block] /= totals[:, parents]
        return Strategy(calls, raises)

    def reach(self, player: int, strategy: Strategy, tremble: float = 0) -> Strategy:
        """How often the player holds each cup and makes each move, if the other leads there."""
        turns, raises = self.zeros(player)
        (raises if player else turns)[:, 0] = self.priors[player]
        plausible = self.truths[player] @ self.priors[1 - player]
        slips = tremble * (WILD_TREMBLE + (1 - WILD_TREMBLE) * plausible)
        for bid in range(self.tree.bids):
            block, parents = self.tree.block(player, bid)
            turns[:, block] = raises[:, parents]
            block, parents = self.tree.block(1 - player, bid)
            raises[:, block] = turns[:, parents] * (strategy.raises[:, block] + slips[bid, :, None])
        turns *= strategy.calls
        return Strategy(turns, raises)

    def values(self, player: int, other: Strategy, strategy: Strategy | None = None) -> Values:
        """Against the other's reach: the values of `strategy`, or else of the best response."""
        calls, raises = self.zeros(player)
        turns = np.zeros_like(calls)

        def weigh(histories: slice, worth: Array, chances: Array | None) -> None:
            if chances is None:
                np.maximum(turns[:, histories], worth, out=turns[:, histories])
            else:
                turns[:, histories] += chances * worth

        for bid in reversed(range(self.tree.bids)):
            truth = self.truths[player][bid]
            block, parents = self.tree.block(player, bid)
            calls[:, block] = (1 - truth) @ other.raises[:, block]
            weigh(block, calls[:, block], strategy.calls[:, block] if strategy else None)
            raises[:, parents] += turns[:, block]
            block, parents = self.tree.block(1 - player, bid)
            raises[:, block] += truth @ other.calls[:, block]
            weigh(parents, raises[:, block], strategy.raises[:, block] if strategy else None)
        return Values(turns, Strategy(calls, raises))

    def best_response(self, player: int, other: Strategy) -> float:
        """The most that `player` can win against the other's strategy."""
        values = self.values(player, self.reach(1 - player, other))
        start = values.moves.raises if player else values.turns
        return float(self.priors[player] @ start[:, 0])


class Solver:
    """CFR+: alternating updates, regrets floored at zero, later iterations weighted more."""

    def __init__(self, counts: tuple[int, int]) -> None:
        self._duel = Duel(Tree(counts))
        self._regrets = [self._duel.zeros(player) for player in (0, 1)]
        self._sums = [self._duel.zeros(player) for player in (0, 1)]
        self._current = [self._matching(player) for player in (0, 1)]
        self._iterations = 0

    def iterate(self) -> None:
        self._iterations += 1
        for player in (0, 1):
            self._update(player)

    def table(self, player: int) -> Strategy:
        """The average strategy, as it is stored."""
        duel = self._duel
        average = duel.normalised(player, self._sums[player], TINY)
        table = Strategy(*(np.rint(part * LEVELS).astype(np.uint8) for part in average))
        # Where its own moves never lead, only the favourite is kept: the file shrinks tenfold.
        calls, raises = duel.reach(player, duel.normalised(player, table))
        arrives, favourite = calls > 0, table.calls.copy()
        for block, parents in duel.tree.blocks(1 - player):
            arrives[:, parents] |= raises[:, block] > 0
            np.maximum(favourite[:, parents], table.raises[:, block], out=favourite[:, parents])
        table.calls[:] = np.where(arrives, table.calls, table.calls == favourite)
        for block, parents in duel.tree.blocks(1 - player):
            part = table.raises[:, block]
            part[:] = np.where(arrives[:, parents], part, part == favourite[:, parents])
        return table

    def _update(self, player: int) -> None:
        duel, other = self._duel, 1 - player
        reach = duel.reach(other, self._current[other], TREMBLE)
        for total, part in zip(self._sums[other], reach, strict=True):
            total += self._iterations**AVERAGING_POWER * part
        turns, (calls, raises) = duel.values(player, reach, self._current[player])
        calls -= turns
        for block, parents in duel.tree.blocks(other):
            raises[:, block] -= turns[:, parents]
        for regret, gain in zip(self._regrets[player], (calls, raises), strict=True):
            np.maximum(np.add(regret, gain, out=gain), 0, out=regret)
        self._current[player] = self._matching(player)

    def _matching(self, player: int) -> Strategy:
        return self._duel.normalised(player, self._regrets[player], TINY)


def value_bounds(counts: tuple[int, int], tables: list[Strategy]) -> tuple[float, float]:
    """The opener's chance to win: the least its table gets, and the most the other's allows.

    The responder has the whole game, with every raise. Half the gap is the exploitability.
    """
    stored, whole = Tree(counts), Duel(Tree(counts, raisable=len(BIDS)))
    first, second = (_widened(stored, whole, player, tables[player]) for player in (0, 1))
    return 1 - whole.best_response(1, first), whole.best_response(0, second)


def _widened(stored: Tree, whole: Duel, player: int, table: Strategy) -> Strategy:
    """The table's chances in the whole tree. It calls wherever it has no entry."""
    wide = whole.zeros(player)
    wide.calls[:] = 1
    for to_act, source, target in zip((player, 1 - player), table, wide, strict=True):
        for (block, _), start in zip(
            stored.blocks(to_act), whole.tree.starts[to_act], strict=False
        ):
            target[:, start : start + block.stop - block.start] = source[:, block]
    return whole.normalised(player, wide)


def solve(counts: tuple[int, int], iterations: int) -> list[Strategy]:
    """Both players' tables."""
    solver = Solver(counts)
    for _ in trange(iterations, desc=f"{counts[0]} v {counts[1]}", leave=False, disable=None):
        solver.iterate()
    return [solver.table(player) for player in (0, 1)]
