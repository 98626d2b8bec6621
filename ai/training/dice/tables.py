"""Thousands of games side by side, a round at a time, keeping the learner's decisions."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ai.dice.master import cups
from ai.dice.master.layouts import AFTER, CAME_FROM, COUNTS, PLAYERS, START
from ai.dice.master.rounds import CALLED, Rounds
from ai.dice.master.strategy import IS_DUEL, Policy, chunks
from ai.training.dice.learner import Choice, explore
from ai.training.dice.sparring import Player
from ai.weights import Array, Weights
from core.dice import SEATS

# Who sits in a position. Opponents are numbered from 0.
LEARNER = -1
CRAWLER = -2  # the learner, free to bid below the floor


class Seating(NamedTuple):
    """New games."""

    layout: Array
    lineup: Array  # by position
    kind: Array  # of table, for the tally


class Decisions(NamedTuple):
    choice: Choice
    value: Array
    table: Array
    position: Array
    loser_of_call: Array


class Played(NamedTuple):
    """One round at every table."""

    seating: Seating
    loser: Array
    decisions: list[Decisions]
    ended: Array  # whether the game is over for the learner


class Tables:
    """Tables at which a new game begins as soon as the learner's has ended."""

    def __init__(self, count: int, seat: Callable[[int, Generator], Seating]) -> None:
        self._count, self._seat = count, seat
        self._seating: Seating | None = None

    def play(self, network: Weights, opponents: Sequence[Player], rng: Generator) -> Played:
        seating = self._seating or self._seat(self._count, rng)
        decisions: list[Decisions] = []
        players: list[Player] = [*opponents, Policy(network)]  # the last is for the learner's duels

        def decide(rounds: Rounds, table: Array) -> Array:
            who = rounds.own(seating.lineup[table])
            moves = np.empty(len(table), int)
            learning = (who < 0) & ~IS_DUEL[rounds.layout]
            for rows in chunks(np.flatnonzero(learning)):
                made = _decisions(network, rounds.take(rows), who[rows], table[rows], rng)
                moves[rows] = made.choice.sight.moves[np.arange(len(rows)), made.choice.option]
                decisions.append(made)
            rows = np.flatnonzero(~learning)
            moves[rows] = _moves(rounds.take(rows), np.maximum(who[rows], LEARNER), players, rng)
            return moves

        loser = _play_round(seating.layout, decide, rng)
        self._seating, still_in = _after(seating, loser)
        ended = ~still_in | (PLAYERS[self._seating.layout] == 1)
        for field, fresh in zip(self._seating, self._seat(ended.sum(), rng), strict=True):
            field[ended] = fresh
        return Played(seating, loser, decisions, ended)


def one_against_three(count: int, learner: int, rng: Generator) -> Seating:
    """New games against three of opponent 0."""
    lineup = np.zeros((count, SEATS), int)
    lineup[np.arange(count), rng.integers(SEATS, size=count)] = learner
    return Seating(np.full(count, START), lineup, np.zeros(count, int))


def win_rate(player: Player, rival: Player, games: int) -> float:
    """The share of games that `player` wins against three of `rival`."""
    rng = np.random.default_rng(games)
    seating, wins = one_against_three(games, LEARNER, rng), 0

    def decide(rounds: Rounds, table: Array) -> Array:
        return _moves(rounds, rounds.own(seating.lineup[table]), [rival, player], rng)

    while len(seating.layout):
        after, still_in = _after(seating, _play_round(seating.layout, decide, rng))
        alone = PLAYERS[after.layout] == 1
        wins += int((still_in & alone).sum())
        seating = Seating(*(field[still_in & ~alone] for field in after))
    return wins / games


def _play_round(layout: Array, decide: Callable[[Rounds, Array], Array], rng: Generator) -> Array:
    """Each table's loser. `decide` is given the rounds still open, and their tables' numbers."""
    rounds = Rounds.begin(layout, cups.throw(COUNTS[layout], rng))
    loser, table = np.zeros(len(rounds), int), np.arange(len(rounds))
    while len(table):
        moves = decide(rounds, table)
        loser[table] = rounds.loser()
        going_on = np.flatnonzero(moves != CALLED)
        table, rounds = table[going_on], rounds.take(going_on)
        rounds.bid(moves[going_on])
    return loser


def _moves(rounds: Rounds, who: Array, players: Sequence[Player], rng: Generator) -> Array:
    moves = np.empty(len(rounds), int)
    for number in np.unique(who):
        rows = np.flatnonzero(who == number)
        moves[rows] = players[number](rounds.take(rows), rng)
    return moves


def _decisions(
    network: Weights, rounds: Rounds, who: Array, table: Array, rng: Generator
) -> Decisions:
    choice, value = explore(network, rounds, who == CRAWLER, rng)
    return Decisions(choice, value, table, rounds.position(), rounds.loser())


def _after(seating: Seating, loser: Array) -> tuple[Seating, Array]:
    """The next round's seating, and whether the learner is still in."""
    layout = AFTER[seating.layout, loser]
    lineup = np.take_along_axis(seating.lineup, CAME_FROM[seating.layout, loser], axis=1)
    still_in = (COUNTS[layout] * (lineup < 0)).sum(axis=1) > 0
    return Seating(layout, lineup, seating.kind.copy()), still_in
