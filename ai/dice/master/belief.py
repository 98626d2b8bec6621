"""What the other cups probably hold: Bayes' rule, reading each bid as its maker would mean it."""

from fractions import Fraction
from functools import reduce

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.choices import Choices, choices_of
from ai.dice.bulk.moves import face_of, number_of, quantity
from ai.dice.bulk.rounds import Rounds, seats_of
from ai.dice.bulk.spreads import EACH_COUNT, face_chances
from ai.dice.master.opponents import styles_of
from ai.dice.odds import Trust
from ai.weights import Array
from core.dice import MOST_SEATS, View

# Anyone may act out of character, so that no bid is impossible. Most then name what they hold.
OUT_OF_CHARACTER = 0.02
USUAL_TRUST = Trust(pull=Fraction(3), bluffs=20)
ERRATIC_TRIALS = 1000  # at least, for a strategy whose choices are right only on average


class Belief:
    """For each position, a chance for every style and cup. Positions stay independent."""

    def __init__(self, view: View, names: tuple[str, ...]) -> None:
        """`names` say who is in each seat."""
        self.view, self.names = view, names
        self.round, self.seats = Rounds.opening([view]), seats_of(view)
        self.position = self.seats.index(view.seat)
        styles = [styles_of(names[seat]) for seat in self.seats]
        self.styles = [*dict.fromkeys(style for possible in styles for style in possible)]
        self._chances = np.zeros((len(self.seats), len(self.styles), len(cups.CUPS)))
        for chances, seat, possible in zip(self._chances, self.seats, styles, strict=True):
            of_size = cups.of_size(view.counts[seat])
            chances[[*map(self.styles.index, possible)], of_size] = cups.CHANCE[of_size]
        self._chances[self.position] *= np.arange(len(cups.CUPS)) == cups.CUP_NUMBER[view.cup]
        for seat, bid in view.bids:
            if seat != view.seat:
                self._hear(number_of(bid))
            self.round.bid(np.array([number_of(bid)]))
        self._chances /= self._chances.sum(axis=(1, 2), keepdims=True)
        holds = cups.HELD[self.round.wild()[0]].T[:, :, None] == EACH_COUNT
        self.spreads: Array = self._chances.sum(axis=1) @ holds
        """Chances by face, by position and by the number of its dice that count."""

    def chance(self, bids: Array, without: int | None = None, held: Array | int = 0) -> Array:
        """That each bid is true; or that it is, if the cup in position `without` has `held`."""
        counted = self.spreads[:, np.arange(len(self.seats)) != without]
        spreads = np.array([reduce(np.convolve, on_face) for on_face in counted])
        tails = np.pad(spreads, ((0, 0), (0, 1)))[:, ::-1].cumsum(axis=1)[:, ::-1]
        needed = (quantity(bids) - held).clip(0, spreads.shape[1])
        chances: Array = np.where(needed, tails[face_of(bids), needed], 1).clip(0, 1)
        return chances

    def tables(self, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
        """The styles and cups at so many tables, by position. Each gets its share of the tables."""
        drawn = np.zeros((count, MOST_SEATS), int)
        for position, chances in enumerate(self._chances):
            running = chances.cumsum()
            evenly = (rng.permutation(count) + rng.random(count)) / count
            drawn[:, position] = running.searchsorted(evenly * running[-1], "right")
        return np.divmod(drawn, len(cups.CUPS))

    def answers(self, rounds: Rounds) -> tuple[Choices, Array, Array]:
        """What the seat to act in one round would do with each style and cup that it may have.

        With the rows come their places among that seat's chances, and the chance of each.
        """
        position = rounds.position()[0]
        places = np.flatnonzero(self._chances[position])
        erratic = np.array([style.erratic for style in self.styles])[places // len(cups.CUPS)]
        trials = np.where(erratic, 1 + ERRATIC_TRIALS // max(erratic.sum(), 1), 1)
        places, shares = places.repeat(trials), (1 / trials).repeat(trials)
        imagined = rounds.take(np.zeros_like(places))
        who, imagined.cups[:, position] = np.divmod(places, len(cups.CUPS))
        choices = choices_of(self.styles, who, imagined, np.random.default_rng(0))
        return choices, places, shares * self._chances[position].take(places)

    def _hear(self, bid: int) -> None:
        (moves, played), places, before = self.answers(self.round)
        named = face_chances(self.round.ones[0], USUAL_TRUST)[places % len(cups.CUPS)]
        likelihood = (played * (moves == bid)).sum(axis=1)
        likelihood += OUT_OF_CHARACTER * (named[:, face_of(np.array(bid))] - likelihood)
        chances = self._chances[self.round.position()[0]]
        chances.flat = np.bincount(places, before * likelihood, chances.size)
        chances /= chances.sum()
