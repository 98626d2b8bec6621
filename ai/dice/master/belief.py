"""What the other cups probably hold, given the bids: Bayes' rule, with two kinds of bidder."""

from functools import reduce

import numpy as np

from ai.dice.master import cups
from ai.dice.master.layouts import COUNTS
from ai.dice.master.rounds import FACE_COUNT, Rounds, quantity, seats_of
from ai.dice.master.strategy import Policy
from ai.weights import Array
from core.dice import DICE_PER_CUP, SEATS, View, bid_index

# Master often bids what it lacks, and most players don't. So a bid's likelihood is Master's plus
# this: the chance that somebody who mostly names what they hold would name its face.
_NAMES_FACE = 0.8 * 3.0**cups.HELD / (3.0**cups.HELD).sum(axis=1, keepdims=True) + 0.2 / FACE_COUNT


class Belief:
    """A chance for every cup in every position. The cups stay independent of each other."""

    def __init__(self, view: View, policy: Policy) -> None:
        self.round = Rounds.opening([view])
        self.position = seats_of(view).index(view.seat)
        self._chances = np.zeros((SEATS, len(cups.CUPS)))
        for position, size in enumerate(COUNTS[self.round.layout[0]]):
            self._chances[position, cups.of_size(size)] = cups.CHANCE[cups.of_size(size)]
        self._chances[self.position] = np.arange(len(cups.CUPS)) == cups.CUP_NUMBER[view.cup]
        for seat, bid in view.bids:
            if seat != view.seat:
                self._hear(bid_index(bid), policy)
            self.round.bid(np.array([bid_index(bid)]))

    def chance(self, bids: Array, without: int | None = None, held: Array | int = 0) -> Array:
        """That each bid is true; or that it is, if the cup in position `without` has `held`."""
        holds = cups.HELD.T[:, :, None] == np.arange(DICE_PER_CUP + 1)
        counted = self._chances[np.arange(SEATS) != without]
        spreads = np.array([reduce(np.convolve, counted @ on_face) for on_face in holds])
        tails = np.pad(spreads, ((0, 0), (0, 1)))[:, ::-1].cumsum(axis=1)[:, ::-1]
        needed = (quantity(bids) - held).clip(0, spreads.shape[1])
        chances: Array = np.where(needed, tails[bids % FACE_COUNT, needed], 1).clip(0, 1)
        return chances

    def throws(self, count: int, rng: np.random.Generator) -> Array:
        """So many tables of cups, by position."""
        return np.column_stack([rng.choice(len(row), count, p=row) for row in self._chances])

    def _hear(self, bid: int, policy: Policy) -> None:
        position = self.round.position()[0]
        chances = self._chances[position]
        possible = np.flatnonzero(chances)
        imagined = self.round.take(np.zeros_like(possible))
        imagined.cups[:, position] = possible
        moves, played = policy.chances(imagined)
        by_others = _NAMES_FACE[possible, bid % FACE_COUNT]
        chances[possible] *= (played * (moves == bid)).sum(axis=1) + by_others
        chances /= chances.sum()
