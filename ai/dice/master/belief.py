"""What the other cups probably hold: Bayes' rule, reading each bid as its maker would mean it."""

from fractions import Fraction
from functools import reduce

import numpy as np
from numpy.random import Generator

from ai.dice.bulk import cups, memory
from ai.dice.bulk.choices import Choices, Strategy
from ai.dice.bulk.moves import face_of, number_of, quantity
from ai.dice.bulk.rounds import Rounds, seats_of
from ai.dice.bulk.spreads import EACH_COUNT, face_chances
from ai.dice.master.features import nearest_option
from ai.dice.odds import Trust
from ai.weights import Array
from core.dice import MOST_SEATS, View

# Anyone may act out of character, so that no bid is impossible. Most then name what they hold.
OUT_OF_CHARACTER = 0.002
USUAL_TRUST = Trust(pull=Fraction(3), bluffs=20)


class Belief:
    """For each position, a chance for every cup. Positions stay independent."""

    def __init__(self, view: View, others: Strategy, guesses: Array | float = 0) -> None:
        """`others` is how the other seats are taken to play, given their habits.

        `guesses` are the tallies that each seat is given before the first reveal.
        """
        self.view, self.others = view, others
        self.round, self.seats = Rounds.opening([view]), seats_of(view)
        self.position = self.seats.index(view.seat)
        tallies = memory.tallies_of(view) + guesses * memory.FADE ** len(view.past)
        self.round.habits[0, : len(self.seats)] = memory.habits(tallies[self.seats])
        self._chances = np.zeros((len(self.seats), len(cups.CUPS)))
        for chances, seat in zip(self._chances, self.seats, strict=True):
            of_size = cups.of_size(view.counts[seat])
            chances[of_size] = cups.CHANCE[of_size]
        self._chances[self.position] = np.arange(len(cups.CUPS)) == cups.CUP_NUMBER[view.cup]
        for seat, bid in view.bids:
            made = np.array([number_of(bid)])
            if seat != view.seat:
                self._hear(made)
            self.round.bid(made)
        holds = cups.HELD[self.round.wild()[0]].T[:, :, None] == EACH_COUNT
        self.spreads: Array = self._chances @ holds
        """Chances by face, by position and by the number of its dice that count."""

    def chance(self, bids: Array, without: int | None = None, held: Array | int = 0) -> Array:
        """That each bid is true; or that it is, if the cup in position `without` has `held`."""
        counted = self.spreads[:, np.arange(len(self.seats)) != without]
        spreads = np.array([reduce(np.convolve, on_face) for on_face in counted])
        tails = np.pad(spreads, ((0, 0), (0, 1)))[:, ::-1].cumsum(axis=1)[:, ::-1]
        needed = (quantity(bids) - held).clip(0, spreads.shape[1])
        chances: Array = np.where(needed, tails[face_of(bids), needed], 1).clip(0, 1)
        return chances

    def tables(self, count: int, rng: Generator) -> Array:
        """The cups at so many tables, by position. Each cup gets its share of the tables."""
        drawn = np.zeros((count, MOST_SEATS), int)
        for position, chances in enumerate(self._chances):
            running = chances.cumsum()
            evenly = (rng.permutation(count) + rng.random(count)) / count
            drawn[:, position] = running.searchsorted(evenly * running[-1], "right")
        return drawn

    def answers(self, rounds: Rounds) -> tuple[Choices, Array, Array]:
        """What the seat to act in one round would do with each cup that it may have.

        With the rows come those cups, and the chance of each.
        """
        position = rounds.position()[0]
        possible = np.flatnonzero(self._chances[position])
        imagined = rounds.take(np.zeros_like(possible))
        imagined.cups[:, position] = possible
        choices = self.others.choices(imagined, np.random.default_rng(0))
        return choices, possible, self._chances[position, possible]

    def _hear(self, bid: Array) -> None:
        (moves, played), possible, before = self.answers(self.round)
        likelihood = (played * (moves == nearest_option(self.round, bid))).sum(axis=1)
        named = face_chances(self.round.ones[0], USUAL_TRUST)[possible, face_of(bid)]
        after = before * (likelihood + OUT_OF_CHARACTER * named)
        self._chances[self.round.position()[0], possible] = after / after.sum()
