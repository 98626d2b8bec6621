"""Playing a round at every table, and keeping the learner's decisions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ai.dice.bulk.choices import Strategy, choices_of
from ai.dice.bulk.games import Games
from ai.dice.bulk.moves import CALLED, CALLED_EXACT
from ai.dice.bulk.rounds import Rounds
from ai.dice.master.strategy import Policy, chunks, is_solved
from ai.training.dice.learner import Choice, explore
from ai.weights import Array, Weights

# Who sits in a position. Opponents are numbered from 0.
LEARNER = -1
CRAWLER = -2  # the learner, free to bid below the floor


class Decisions(NamedTuple):
    choice: Choice
    value: Array
    table: Array
    position: Array
    outcomes_of_calls: Array  # of the exact call and of the call


class Played(NamedTuple):
    """One round at every table."""

    games: Games  # as they stood before it
    outcome: Array
    decisions: list[Decisions]


def play_round(
    games: Games, network: Weights, opponents: Sequence[Strategy], rng: Generator
) -> Played:
    decisions: list[Decisions] = []
    players = [*opponents, Policy(network)]  # the last is for the learner's solved duels

    def decide(rounds: Rounds, table: Array) -> Array:
        who, moves = rounds.own(games.lineup[table]), np.empty(len(table), int)
        learning = (who < 0) & ~is_solved(rounds)
        for rows in chunks(np.flatnonzero(learning)):
            made = _decisions(network, rounds.take(rows), who[rows], table[rows], rng)
            moves[rows] = made.choice.sight.moves[np.arange(len(rows)), made.choice.option]
            decisions.append(made)
        if len(rows := np.flatnonzero(~learning)):
            choices = choices_of(players, np.maximum(who[rows], LEARNER), rounds.take(rows), rng)
            moves[rows] = choices.pick(rng.random(len(rows)))
        return moves

    return Played(games, games.next_round(rng).play_out(decide), decisions)


def is_over_for_learner(games: Games) -> Array:
    over: Array = ~(games.counts * (games.lineup < 0)).any(axis=1) | (games.players == 1)
    return over


def _decisions(
    network: Weights, rounds: Rounds, who: Array, table: Array, rng: Generator
) -> Decisions:
    choice, value = explore(network, rounds, who == CRAWLER, rng)
    of_calls = rounds.outcome(np.array([[CALLED_EXACT], [CALLED]])).T
    return Decisions(choice, value, table, rounds.position(), of_calls)
