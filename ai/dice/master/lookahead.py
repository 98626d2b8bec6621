"""What each move is worth, by playing the round out at tables drawn from a belief."""

from math import ceil

import numpy as np

from ai.cancel import Cancel
from ai.dice.bulk import cups
from ai.dice.bulk.choices import choices_of
from ai.dice.bulk.moves import CALLED, CALLED_EXACT, face_of
from ai.dice.bulk.rounds import OUTCOMES, RIGHT_EXACT, Rounds
from ai.dice.master.belief import Belief
from ai.dice.master.opponents import prospects_against
from ai.dice.master.prospects import POINTS
from ai.dice.odds import SIDES
from ai.estimate import Estimate
from ai.weights import Array
from core.dice import MOST_SEATS

# At effort 1: the best so many bids, or all, are played out at so many tables.
STAGES = ((None, 12), (12, 64), (4, 320))
ROLLOUTS = 2048  # at a time, which bounds memory and the wait for a cancel
UNLIKELY = 0.1  # a line that is reached less often is followed only now and then, at this weight
DRAWS = 16  # random numbers kept for each table; a longer round uses them again


class Lookahead:
    """Every bid meets the same tables, so that much of the luck cancels between them."""

    def __init__(self, belief: Belief, seed: int, effort: float, cancel: Cancel) -> None:
        self._belief, self._cancel = belief, cancel
        self._rng = np.random.default_rng(seed % 2**64)
        self._stages = [(kept, max(ceil(tables * effort), 2)) for kept, tables in STAGES]
        _, self._most = self._stages[-1]
        self._styles, self._cups = belief.tables(self._most, self._rng)
        self._draws = self._rng.random((DRAWS, self._most, 2))
        self._worth = _worth_of_outcomes(belief)

    def estimates(self, moves: Array, in_full: bool) -> list[Estimate]:
        """Unless `in_full`, bids that start badly are played out at only a few tables."""
        results = np.full((len(moves), self._most, 2), np.nan)
        results[moves < 0] = self._worth_of_calls(moves[moves < 0])[:, None]
        for kept, count in [(None, self._most)] if in_full else self._stages:
            known = np.nanmean(results[:, :, POINTS], axis=1) if kept else np.zeros(len(moves))
            self._fill(results[:, :count], np.argsort(-known, kind="stable")[:kept], moves)
        points = np.nan_to_num(results[:, :, POINTS].mean(axis=1), nan=-np.inf)
        best_bid = np.where(moves < 0, -np.inf, points).argmax()
        return [_estimate(row, results[best_bid], results[points.argmax()]) for row in results]

    def _worth_of_calls(self, calls: Array) -> Array:
        now = self._belief.round.take(np.zeros_like(calls))
        true, beaten = (self._belief.chance(now.standing + more) for more in (0, SIDES))
        return self._ending(now, calls == CALLED, calls == CALLED_EXACT, true, true - beaten)

    def _fill(self, results: Array, chosen: Array, moves: Array) -> None:
        rows, columns = np.nonzero(np.isnan(results[chosen, :, POINTS]))
        for start in range(0, len(rows), ROLLOUTS):
            move, table = chosen[rows[start:][:ROLLOUTS]], columns[start:][:ROLLOUTS]
            results[move, table] = self._play_out(moves[move], table)

    def _play_out(self, bids: Array, table: Array) -> Array:
        """The worth of each bid at a table. Calls are weighed rather than drawn."""
        belief = self._belief
        rounds = belief.round.take(np.zeros_like(bids))
        rounds.cups = self._cups[table]
        # If the next seat calls at once, only its own cup has mattered. The rest need no luck.
        follower = belief.round.position(1)[0]
        held = cups.HELD[rounds.wild(), rounds.cups[:, follower], face_of(bids)]
        true, beaten = (belief.chance(bids + more, follower, held) for more in (0, SIDES))
        exact = true - beaten

        worth, weight = np.zeros((len(bids), 2)), np.zeros(len(bids))
        rows, reach = np.arange(len(bids)), np.ones(len(bids))
        rounds.bid(bids)
        while len(rows):
            self._cancel.check()
            who = rounds.own(self._styles[table[rows]])
            choices = choices_of(belief.styles, who, rounds, self._rng)
            calls, exacts = (reach * choices.chances[:, call] for call in (CALLED, CALLED_EXACT))
            worth[rows] += self._ending(rounds, calls, exacts, true, exact)
            weight[rows] += calls + exacts

            raises = choices.raises()
            reach *= raises.chances.sum(axis=1)
            follow, pick = self._draws[rounds.turn[0] % DRAWS, table[rows]].T
            on = np.flatnonzero(reach > UNLIKELY * follow)
            rows, reach, rounds = rows[on], np.maximum(reach[on], UNLIKELY), rounds.take(on)
            rounds.bid(raises.pick(pick)[on])
            spare = rounds.spare()
            true, exact = spare >= 0, spare == 0
        # The weights add up to 1 only on average. The difference is made up with an even outcome.
        worth += (1 - weight[:, None]) * self._worth[: len(belief.seats)].mean(axis=0)
        return worth

    def _ending(
        self, rounds: Rounds, calls: Array, exacts: Array, true: Array, exact: Array
    ) -> Array:
        """The worth of so much of each call, if the bid is so likely to be true, and exact."""
        caller, bidder = rounds.position(), rounds.position(-1)
        worth: Array = (
            (calls * true + exacts * (1 - exact))[:, None] * self._worth[caller]
            + (calls * (1 - true))[:, None] * self._worth[bidder]
            + (exacts * exact)[:, None] * self._worth[RIGHT_EXACT + caller]
        )
        return worth


def _worth_of_outcomes(belief: Belief) -> Array:
    """The seat's points and its chance to win, after each outcome of the round."""
    view = belief.view
    from_seat = [(view.seat + step) % view.seats for step in range(view.seats)]
    prospects = prospects_against(view.rules, tuple(belief.names[seat] for seat in from_seat[1:]))
    counts = np.array([[view.counts[seat] for seat in from_seat]])
    (by_seat,) = prospects.outcomes(counts, np.array([view.rules.dice]))
    worth = np.zeros((2, MOST_SEATS, 2))
    worth[:, : len(belief.seats)] = by_seat[:, [*map(from_seat.index, belief.seats)]]
    return worth.reshape(OUTCOMES, 2)


def _estimate(results: Array, best_bid: Array, best: Array) -> Estimate:
    """A bid that dropped out keeps its gap to the best one, since its few tables may be lucky."""
    gaps = (results - best_bid)[~np.isnan(results[:, POINTS])]
    points, wins = best_bid.mean(axis=0) + gaps.mean(axis=0)
    # Each table's share in the error of the gap to the best move.
    shares = _shares((best_bid - best)[:, POINTS])
    shares[: len(gaps)] += _shares(gaps[:, POINTS])
    error = np.sqrt(shares @ shares * len(gaps) / (len(gaps) - 1))
    return Estimate(float(points), float(error), float(wins.clip(0, 1)))


def _shares(samples: Array) -> Array:
    shares: Array = (samples - samples.mean()) / len(samples)
    return shares
