"""Many games side by side, a round at a time."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.random import Generator

from ai.dice.bulk import cups, memory
from ai.dice.bulk.choices import Strategy, choices_of
from ai.dice.bulk.moves import ONES, PLAIN
from ai.dice.bulk.rounds import EACH_POSITION, RIGHT_EXACT, Decide, Rounds
from ai.weights import Array
from core.dice import CLASSIC, MOST_SEATS, HouseRules
from core.dice.game import FEWEST_SEATS_FOR_ONE_DIE_ROUND
from core.dice.view import FEWEST_SEATS_FOR_EXACT_CALL


class Games(NamedTuple):
    """A row for each game, as it stands between two rounds."""

    counts: Array  # by position
    lineup: Array  # by position: a number that says who sits there
    tallies: Array  # by position: its tells in the rounds so far
    had_one_die_round: Array  # by position
    one_die_round: Array  # whether the next round is one
    # The house rules:
    full_cup: Array
    ones: Array
    has_exact_call: Array
    has_one_die_round: Array

    @classmethod
    def begin(cls, rules: Sequence[HouseRules], lineup: Array) -> Self:
        rows = [(r.seats, r.dice, ONES.index(r.ones), r.exact_call, r.one_die_round) for r in rules]
        seats, dice, ones, exact_call, one_die_round = np.array(rows, int).reshape(-1, 5).T
        counts = dice[:, None] * (seats[:, None] > EACH_POSITION)
        had, now = np.zeros(counts.shape, bool), np.zeros(len(counts), bool)
        tallies = np.zeros((*counts.shape, *memory.TALLY), np.float32)
        return cls(counts, lineup, tallies, had, now, dice, ones, exact_call > 0, one_die_round > 0)

    @property
    def players(self) -> Array:
        players: Array = np.count_nonzero(self.counts, axis=1)
        return players

    def take(self, rows: Array) -> Self:
        return type(self)(*(field[rows] for field in self))

    def next_round(self, rng: Generator) -> Rounds:
        thrown = cups.throw(self.counts, rng)
        ones = np.where(self.one_die_round, PLAIN, self.ones)
        exact_call = self.has_exact_call & (self.players >= FEWEST_SEATS_FOR_EXACT_CALL)
        exact_call &= ~self.one_die_round
        habits = memory.habits(self.tallies)
        return Rounds.begin(
            self.counts, thrown, self.full_cup, ones, exact_call, self.one_die_round, habits
        )

    def play_round(self, decide: Decide, rng: Generator) -> tuple[Self, Array]:
        """The games after one more round, and its outcomes."""
        tallies = memory.FADE * self.tallies

        def watch(rounds: Rounds, game: Array) -> Array:
            moves = decide(rounds, game)
            tallies[game, rounds.position()] += memory.tally(rounds, moves)
            return moves

        outcome = self.next_round(rng).play_out(watch)
        return self._replace(tallies=tallies).after(outcome), outcome

    def after(self, outcome: Array) -> Self:
        opener, lost = outcome[:, None] % MOST_SEATS, outcome[:, None] < RIGHT_EXACT
        change = (opener == EACH_POSITION) * np.where(lost, -1, 1)
        counts = np.minimum(self.counts + change, self.full_cup[:, None])
        fell_to_one = (change < 0) & (counts == 1) & ~self.had_one_die_round
        applies = self.has_one_die_round & (self.players >= FEWEST_SEATS_FOR_ONE_DIE_ROUND)
        fell_to_one &= applies[:, None]
        order = ((EACH_POSITION - opener) % MOST_SEATS + MOST_SEATS * (counts == 0)).argsort(axis=1)
        reseated = np.arange(len(order))[:, None], order
        return self._replace(
            counts=counts[reseated],
            lineup=self.lineup[reseated],
            tallies=self.tallies[reseated],
            had_one_die_round=(self.had_one_die_round | fell_to_one)[reseated],
            one_die_round=fell_to_one.any(axis=1),
        )


def win_rate(player: Strategy, rival: Strategy, count: int, rules: HouseRules = CLASSIC) -> float:
    """The share of so many games that `player` wins with `rival` in every other seat."""
    return float(np.mean(places(player, [rival], count, rules) == 1))


def places(
    player: Strategy, rivals: Sequence[Strategy], count: int, rules: HouseRules = CLASSIC
) -> Array:
    """Where `player` finishes in each of so many games. The other seats are drawn from `rivals`."""
    rng, found = np.random.default_rng(count), []
    is_player = np.arange(count)[:, None] % rules.seats == EACH_POSITION
    rival = 1 + np.random.default_rng(0).integers(len(rivals), size=is_player.shape)
    games = Games.begin([rules] * count, np.where(is_player, 0, rival))

    def decide(rounds: Rounds, game: Array) -> Array:
        choices = choices_of([player, *rivals], rounds.own(games.lineup[game]), rounds, rng)
        return choices.pick(rng.random(len(game)))

    while len(games.counts):
        games, _ = games.play_round(decide, rng)
        is_out = ~(games.counts * (games.lineup == 0)).any(axis=1)
        over = is_out | (games.players == 1)
        found.append((games.players + is_out)[over])
        games = games.take(~over)
    return np.concatenate(found)
