"""What each move is worth, by playing the round out among Masters with cups drawn from a belief."""

from math import ceil

import numpy as np

from ai.cancel import Cancel
from ai.dice.master import cups
from ai.dice.master.belief import Belief
from ai.dice.master.layouts import Prospects
from ai.dice.master.rounds import CALLED, FACE_COUNT
from ai.dice.master.strategy import Policy, pick
from ai.estimate import Estimate
from ai.weights import Array

# At effort 1: the best so many bids, or all, are played out on so many throws.
STAGES = ((None, 8), (10, 48), (4, 256))
ROLLOUTS = 2048  # at a time, which bounds memory and the wait for a cancel


class Lookahead:
    """Every bid meets the same throws, so that much of the luck cancels between them."""

    def __init__(
        self, belief: Belief, policy: Policy, prospects: Prospects, seed: int, cancel: Cancel
    ) -> None:
        self._belief, self._policy, self._cancel = belief, policy, cancel
        self._rng = np.random.default_rng(seed % 2**64)
        # By loser: the seat's points and its chance to win.
        self._worth = np.column_stack(
            [part[belief.round.layout[0], :, belief.position] for part in prospects]
        )

    def estimates(self, moves: Array, favoured: Array, effort: float) -> list[Estimate]:
        """`favoured` marks the moves that get the most throws whatever the first few show."""
        stages = [(kept, max(ceil(throws * effort), 2)) for kept, throws in STAGES]
        most = stages[-1][1]
        throws = self._belief.throws(most, self._rng)
        results = np.full((len(moves), most, 2), np.nan)
        if CALLED in moves:
            results[moves == CALLED] = self._worth_of_call()
        for kept, count in stages:
            known = np.nanmean(results[:, :, 0], axis=1) if kept else np.zeros(len(moves))
            self._fill(results[:, :count], np.lexsort((-known, ~favoured))[:kept], moves, throws)
        # A move dropped early can come out on top by luck, so the leader is played out in full.
        while np.isnan(results[best := np.nanmean(results[:, :, 0], axis=1).argmax()]).any():
            self._fill(results, np.array([best]), moves, throws)
        return [_estimate(row, results[best]) for row in results]

    def _worth_of_call(self) -> Array:
        now = self._belief.round
        true = self._belief.chance(now.standing)
        worth: Array = (
            true * self._worth[now.position()] + (1 - true) * self._worth[now.position(-1)]
        )
        return worth

    def _fill(self, results: Array, chosen: Array, moves: Array, throws: Array) -> None:
        rows, columns = np.nonzero(np.isnan(results[chosen, :, 0]))
        for start in range(0, len(rows), ROLLOUTS):
            move, throw = chosen[rows[start:][:ROLLOUTS]], columns[start:][:ROLLOUTS]
            results[move, throw] = self._play_out(moves[move], throws[throw]) @ self._worth

    def _play_out(self, bids: Array, throws: Array) -> Array:
        """After each bid, each position's chance to lose. Calls are weighed rather than drawn."""
        rounds = self._belief.round.take(np.zeros_like(bids))
        rounds.cups = throws
        # If the next seat calls at once, only its own cup has mattered. The rest need no luck.
        follower = self._belief.round.position(1)[0]
        held = cups.HELD[throws[:, follower], bids % FACE_COUNT]
        true = self._belief.chance(bids, without=follower, held=held)

        losses, rows, reach = np.zeros(throws.shape), np.arange(len(bids)), np.ones(len(bids))
        rounds.bid(bids)
        while len(rows):
            self._cancel.check()
            moves, chances = self._policy.chances(rounds)
            calls = reach * chances[:, -1]
            losses[rows, rounds.position()] += calls * true
            losses[rows, rounds.position(-1)] += calls * (1 - true)
            on = np.flatnonzero(chances[:, :-1].any(axis=1))
            rows, reach, rounds = rows[on], (reach - calls)[on], rounds.take(on)
            rounds.bid(pick(moves[on], chances[on, :-1], self._rng.random(len(on))))
            true = rounds.loser() == rounds.position()
        return losses


def _estimate(results: Array, best: Array) -> Estimate:
    """The best move has a result for every throw; this one perhaps only for the first few."""
    results = results[~np.isnan(results[:, 0])]
    points, wins = results.mean(axis=0)
    # Each throw's share in the error of the difference between the two means.
    shares = (best[:, 0].mean() - best[:, 0]) / len(best)
    shares[: len(results)] += (results[:, 0] - points) / len(results)
    error = np.sqrt(shares @ shares * len(results) / (len(results) - 1))
    return Estimate(float(points), float(error), float(wins.clip(0, 1)))
