"""Playing a round at every table, and keeping the learner's decisions."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.random import Generator

from ai.dice.bulk.games import Games
from ai.dice.bulk.moves import CALLED, CALLED_EXACT
from ai.dice.bulk.rounds import Rounds
from ai.dice.master.strategy import Policy, chunks, is_solved
from ai.training.dice.learner import Choice, explore
from ai.weights import Array, Weights

# Who sits in a position. Opponents are numbered from 0.
LEARNER = -1
CRAWLER = -2  # the learner, free to bid below the floor
SAMPLED = 0.4  # of everyone's moves are kept, for the predictor to learn from

OpponentMoves: TypeAlias = Callable[[Array, Rounds, Generator], Array]
"""In each round, the move of the opponent with that number."""


class Decisions(NamedTuple):
    choice: Choice
    value: Array
    own: Array  # as in `Batch`
    table: Array
    position: Array
    turn: Array
    outcomes_of_calls: Array  # of the exact call and of the call


class Played(NamedTuple):
    """One round at every table."""

    games: Games  # as they stand after it
    outcome: Array
    bids: Array  # how many were made
    decisions: list[Decisions]
    sample: list[tuple[Rounds, Array]]  # some rounds as they stood, and the move made in each


def play_round(games: Games, network: Weights, opponents: OpponentMoves, rng: Generator) -> Played:
    decisions: list[Decisions] = []
    sample: list[tuple[Rounds, Array]] = []
    bids = np.zeros(len(games.counts), int)

    def decide(rounds: Rounds, table: Array) -> Array:
        who, moves = rounds.own(games.lineup[table]), np.empty(len(table), int)
        solved = is_solved(rounds)
        for rows in chunks(np.flatnonzero((who < 0) & ~solved)):
            made = _decisions(network, rounds.take(rows), who[rows], table[rows], rng)
            moves[rows] = made.choice.sight.moves[np.arange(len(rows)), made.choice.option]
            decisions.append(made)
        if len(rows := np.flatnonzero((who < 0) & solved)):
            moves[rows] = Policy(network).choices(rounds.take(rows)).pick(rng.random(len(rows)))
        if len(rows := np.flatnonzero(who >= 0)):
            moves[rows] = opponents(who[rows], rounds.take(rows), rng)
        rows = np.flatnonzero(rng.random(len(table)) < SAMPLED)
        sample.append((rounds.take(rows), moves[rows]))
        bids[table] = rounds.turn
        return moves

    return Played(*games.play_round(decide, rng), bids, decisions, sample)


def is_over_for_learner(games: Games) -> Array:
    over: Array = ~(games.counts * (games.lineup < 0)).any(axis=1) | (games.players == 1)
    return over


def _decisions(
    network: Weights, rounds: Rounds, who: Array, table: Array, rng: Generator
) -> Decisions:
    choice, value, own = explore(network, rounds, who == CRAWLER, rng)
    of_calls = rounds.outcome(np.array([[CALLED_EXACT], [CALLED]])).T
    return Decisions(choice, value, own, table, rounds.position(), rounds.turn, of_calls)
