"""What each move is worth, by playing the round on at tables drawn from a belief."""

from math import ceil

import numpy as np

from ai.cancel import Cancel
from ai.dice.bulk import cups
from ai.dice.bulk.moves import CALLED, CALLED_EXACT, face_of
from ai.dice.bulk.rounds import OUTCOMES, RIGHT_EXACT, Rounds
from ai.dice.master.belief import Belief
from ai.dice.master.prospects import POINTS, prospects_under
from ai.dice.master.round_ends import STAGES_OF_A_ROUND, Endings, stage_of
from ai.dice.master.strategy import Policy
from ai.dice.odds import SIDES
from ai.estimate import Estimate
from ai.weights import Array
from core.dice import MOST_SEATS

# The best so many bids, or all, are played out at this share of the tables.
STAGES = ((None, 0.0375), (12, 0.2), (4, 1))
FEWEST_TABLES = 2
ROLLOUTS = 2048  # at a time, which bounds memory and the wait for a cancel
UNLIKELY = 0.1  # a line that is reached less often is followed only now and then, at this weight
DRAWS = 16  # random numbers kept for each table; a longer round uses them again


class Lookahead:
    """Every bid meets the same tables, so that much of the luck cancels between them."""

    def __init__(self, belief: Belief, own: Policy, seed: int, tables: int, cancel: Cancel) -> None:
        """`own` makes the seat's later moves."""
        self._belief, self._own, self._cancel = belief, own, cancel
        self._rng = np.random.default_rng(seed % 2**64)
        self._cups = belief.tables(max(tables, FEWEST_TABLES), self._rng)
        self._draws = self._rng.random((DRAWS, len(self._cups), 2))
        self._worth = _worth_of_outcomes(belief)
        losses = self._worth[: len(belief.seats)]
        self._lost = losses[belief.position]
        self._stake = np.delete(losses, belief.position, axis=0).mean(axis=0) - self._lost
        # Sums over the tables, by the first bid: how rounds end, and at which bid they come back.
        bids = SIDES * belief.view.total
        self._ended = np.zeros((bids, STAGES_OF_A_ROUND, OUTCOMES))
        self._returned = np.zeros((bids, bids))

    def estimates(self, moves: Array, in_full: bool) -> list[Estimate]:
        """From whole rounds. Unless `in_full`, bids that start badly meet only a few tables."""
        results = self._begin(moves)
        for kept, share in [(None, 1.0)] if in_full else STAGES:
            known = np.nanmean(results[:, :, POINTS], axis=1) if kept else np.zeros(len(moves))
            chosen = np.argsort(-known, kind="stable")[:kept]
            tables = max(ceil(share * len(self._cups)), FEWEST_TABLES)
            self._fill(results[:, :tables], chosen, moves, to_the_end=True)
        points = np.nan_to_num(results[:, :, POINTS].mean(axis=1), nan=-np.inf)
        best_bid = np.where(moves < 0, -np.inf, points).argmax()
        return [_estimate(row, results[best_bid], results[points.argmax()]) for row in results]

    def endings(self, move: int) -> Endings:
        """How the round ends after a call, or after a bid that `estimates` played out in full."""
        belief, tables = self._belief, len(self._cups)
        if move < 0:
            (outcomes,) = self._calling(np.array([move]))
            return Endings.of_call(belief, outcomes, self._worth[:, POINTS])
        counted = self._ended[move] / tables, self._returned[move] / tables
        return Endings.of_bid(belief, *counted, self._worth[:, POINTS])

    def until_next_turn(self, moves: Array) -> Array:
        """Each move's worth, from 0 for a lost round to about 1 for one that another seat loses.

        When the turn comes back, the policy's own opinion stands in for the rest of the round.
        That has far less luck in it than playing on.
        """
        results = self._begin(moves)
        self._fill(results, np.arange(len(moves)), moves, to_the_end=False)
        worth: Array = ((results.mean(axis=1) - self._lost) / self._stake)[:, POINTS]
        return worth

    def _begin(self, moves: Array) -> Array:
        """Points and the chance to win, by move and table. Only those of the calls are known."""
        results = np.full((len(moves), len(self._cups), 2), np.nan)
        results[moves < 0] = (self._calling(moves[moves < 0]) @ self._worth)[:, None]
        return results

    def _calling(self, calls: Array) -> Array:
        now = self._belief.round.take(np.zeros_like(calls))
        true, beaten = (self._belief.chance(now.standing + more) for more in (0, SIDES))
        return _outcomes(now, calls == CALLED, calls == CALLED_EXACT, true, true - beaten)

    def _fill(self, results: Array, chosen: Array, moves: Array, to_the_end: bool) -> None:
        rows, columns = np.nonzero(np.isnan(results[chosen, :, POINTS]))
        for start in range(0, len(rows), ROLLOUTS):
            move, table = chosen[rows[start:][:ROLLOUTS]], columns[start:][:ROLLOUTS]
            results[move, table] = self._play_out(moves[move], table, to_the_end)

    def _play_out(self, bids: Array, table: Array, to_the_end: bool) -> Array:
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
            step = rounds.turn[0] - belief.round.turn[0]
            if step == len(belief.seats):
                np.add.at(self._returned, (bids[rows], rounds.standing), reach)
            is_own = rounds.position()[0] == belief.position
            if is_own and not to_the_end:
                opinion = self._lost + self._own.values(rounds)[:, None] * self._stake
                worth[rows] += reach[:, None] * opinion
                weight[rows] += reach
                break
            choices = (self._own if is_own else belief.others).choices(rounds, self._rng)
            calls, exacts = (reach * choices.chances[:, call] for call in (CALLED, CALLED_EXACT))
            outcomes = _outcomes(rounds, calls, exacts, true, exact)
            np.add.at(self._ended[:, stage_of(step, len(belief.seats))], bids[rows], outcomes)
            worth[rows] += outcomes @ self._worth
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


def _outcomes(rounds: Rounds, calls: Array, exacts: Array, true: Array, exact: Array) -> Array:
    """What so much of each call brings, if the bid is so likely to be true, and exact."""
    chances, rows = np.zeros((len(rounds), OUTCOMES)), np.arange(len(rounds))
    chances[rows, rounds.position()] = calls * true + exacts * (1 - exact)
    chances[rows, rounds.position(-1)] = calls * (1 - true)
    chances[rows, RIGHT_EXACT + rounds.position()] = exacts * exact
    return chances


def _worth_of_outcomes(belief: Belief) -> Array:
    """The seat's points and its chance to win, after each outcome of the round."""
    view = belief.view
    from_seat = [(view.seat + step) % view.seats for step in range(view.seats)]
    counts = np.array([[view.counts[seat] for seat in from_seat]])
    (by_seat,) = prospects_under(view.rules).outcomes(counts, np.array([view.rules.dice]))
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
