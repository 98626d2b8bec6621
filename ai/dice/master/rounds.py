"""Many rounds at once, as arrays. A bid is its place in `BIDS`."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np

from ai.dice.master import cups
from ai.dice.master.layouts import COUNTS, LAYOUT_NUMBER, PLAYERS, TOTAL, seating
from ai.weights import Array
from core.dice import BIDS, CALL, FACES, SEATS, Bid, Move, View, bid_index

CALLED = -1  # in place of a bid
NO_BID = -1
FACE_COUNT = len(FACES)
EACH_FACE = np.arange(FACE_COUNT)
MASKED_BIDS = 30  # the bit mask of the bids made serves only small tables

FLOOR = np.maximum(TOTAL // 4, 1)
"""By layout: the lowest quantity that Master bids, so that a round never crawls."""


class Mark(IntEnum):
    """What is remembered of each seat's bids on each face."""

    NAMED = 0  # it has bid this face
    REPEATED = 1  # more than once
    OPENED = 2  # with the round's first bid
    INTRODUCED = 3  # before anybody else
    FIRST = 4  # with its own first bid
    # The rest describe its last bid on this face.
    LATEST = 5  # it has bid nothing since
    DARING = 6  # the chance of its being false, to someone who sees no dice
    JUMP = 7  # dice beyond the cheapest bid on the face
    DEARER = 8  # it raised the quantity
    SHORTFALL = 9  # how far it fell below the floor


@dataclass
class Rounds:
    layout: Array
    cups: Array  # by position
    turn: Array  # how many bids have been made
    standing: Array
    mask: Array  # a bit for each bid made
    marks: Array  # by position, face and mark

    @classmethod
    def begin(cls, layout: Array, thrown: Array) -> Self:
        size = len(layout)
        marks = np.zeros((size, SEATS, FACE_COUNT, len(Mark)), np.float32)
        turn, mask = np.zeros((2, size), int)
        return cls(layout, thrown, turn, np.full(size, NO_BID), mask, marks)

    @classmethod
    def opening(cls, views: Sequence[View]) -> Self:
        """Each view's round before its first bid. The other cups are left empty."""
        layout, thrown = np.zeros(len(views), int), np.zeros((len(views), SEATS), int)
        for row, view in enumerate(views):
            seats = seats_of(view)
            layout[row] = LAYOUT_NUMBER[tuple(view.counts[seat] for seat in seats)]
            thrown[row, seats.index(view.seat)] = cups.CUP_NUMBER[view.cup]
        return cls.begin(layout, thrown)

    @classmethod
    def seen(cls, views: Sequence[View]) -> Self:
        """Each view's round as it stands."""
        rounds = cls.opening(views)
        for turn in range(max(len(view.bids) for view in views)):
            rows = [row for row, view in enumerate(views) if turn < len(view.bids)]
            bids = [bid_index(views[row].bids[turn].bid) for row in rows]
            rounds.bid(np.array(bids), np.array(rows))
        return rounds

    def __len__(self) -> int:
        return len(self.layout)

    def take(self, rows: Array) -> Self:
        """A copy of the rounds with these numbers."""
        return type(self)(*(field.take(rows, axis=0) for field in vars(self).values()))

    def position(self, steps: int = 0) -> Array:
        """Who is to act, or sits so many turns on."""
        position: Array = (self.turn + steps) % PLAYERS[self.layout]
        return position

    def own(self, by_position: Array, steps: int = 0) -> Array:
        """The entry of the seat that is to act, or sits so many turns on."""
        entries: Array = by_position[np.arange(len(self)), self.position(steps)]
        return entries

    def hidden_dice(self, steps: int = 0) -> Array:
        hidden: Array = TOTAL[self.layout] - COUNTS[self.layout, self.position(steps)]
        return hidden

    def loser(self) -> Array:
        """Who would lose a die to a call now."""
        face = self.standing % FACE_COUNT
        found = cups.HELD[self.cups, face[:, None]].sum(axis=1)
        return np.where(found >= quantity(self.standing), self.position(), self.position(-1))

    def bid(self, bids: Array, rows: Array | None = None) -> None:
        """Makes a bid in every round, or in those with these numbers."""
        if rows is None:
            rows = np.arange(len(self))
        layout, turn, standing = self.layout[rows], self.turn[rows], self.standing[rows]
        position, face, claimed = turn % PLAYERS[layout], bids % FACE_COUNT, quantity(bids)
        mark = self.marks[rows, position, face]
        mark[:, Mark.REPEATED] = mark[:, Mark.NAMED]
        mark[:, Mark.OPENED] += turn == 0
        mark[:, Mark.INTRODUCED] += ~self.marks[rows, :, face, Mark.NAMED].any(axis=1)
        mark[:, Mark.FIRST] += turn == position
        mark[:, Mark.NAMED] = mark[:, Mark.LATEST] = 1
        mark[:, Mark.DARING] = 1 - cups.at_least(claimed, TOTAL[layout])
        jump = claimed - np.maximum(cheapest(standing, face), FLOOR[layout])
        mark[:, Mark.JUMP] = np.log1p(np.maximum(jump, 0))
        mark[:, Mark.DEARER] = claimed > quantity(standing)
        mark[:, Mark.SHORTFALL] = np.log1p(np.maximum(FLOOR[layout] - claimed, 0))
        self.marks[rows, position, :, Mark.LATEST] = 0
        self.marks[rows, position, face] = mark
        self.mask[rows] |= 1 << np.minimum(bids, MASKED_BIDS)
        self.standing[rows] = bids
        self.turn[rows] += 1


def seats_of(view: View) -> list[int]:
    """The seat in each position."""
    opener = view.bids[0].seat if view.bids else view.to_act
    if opener is None or not view.cup:
        raise ValueError("this seat is not in a round")
    return seating(view.counts, opener)


def quantity(bids: Array) -> Array:
    claimed: Array = bids // FACE_COUNT + 1
    return claimed


def bid_of(claimed: Array, face: Array) -> Array:
    bids: Array = (claimed - 1) * FACE_COUNT + face
    return bids


def cheapest(standing: Array, face: Array) -> Array:
    """The lowest quantity of `face` that tops the standing bid."""
    return quantity(standing - face + FACE_COUNT)


def move_of(number: int) -> Move:
    return CALL if number == CALLED else BIDS[number]


def number_of(move: Move) -> int:
    return bid_index(move) if isinstance(move, Bid) else CALLED
