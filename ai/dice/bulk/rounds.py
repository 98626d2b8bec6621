"""Many rounds at once, as arrays with a row for each.

A seat's position is its place in the turn order from the opener on. Empty cups come last.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Self, TypeAlias

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.moves import (
    BIDDABLE,
    CALLED,
    CHEAPEST,
    EACH_FACE,
    NO_BID,
    ONES,
    PLAIN,
    SIDES_THAT_COUNT,
    face_of,
    height,
    number_of,
    quantity,
)
from ai.dice.odds import SIDES
from ai.dice.tells import HABITS
from ai.weights import Array
from core.dice import MOST_SEATS, View

EACH_POSITION = np.arange(MOST_SEATS)
MASKED_BIDS = 30  # the bit mask of the bids made serves only small tables
FLOOR = 3 / 4  # of the dice expected to count: Master bids no less, so that a round never crawls

# A round's outcome is the position that loses a die, or this plus that of a right exact call.
RIGHT_EXACT = MOST_SEATS
OUTCOMES = 2 * MOST_SEATS

Decide: TypeAlias = Callable[["Rounds", Array], Array]
"""From the rounds that are still open, and their numbers, a move in each."""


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
    counts: Array  # dice by position
    cups: Array  # by position
    full_cup: Array  # the dice that a seat starts with
    ones: Array  # what they are in this round, as a place in `ONES`
    exact_call: Array  # whether this round has it
    one_die_round: Array
    players: Array
    total: Array
    turn: Array  # how many bids have been made
    standing: Array
    mask: Array  # a bit for each bid made, numbered as in the classic game
    chosen: Array  # by position, a bit for each face that it has bid of its own choice
    marks: Array  # by position, face and mark
    habits: Array  # by position: what the earlier reveals showed, as `memory.habits` gives it

    @classmethod
    def begin(
        cls,
        counts: Array,
        thrown: Array,
        full_cup: Array,
        ones: Array,
        exact_call: Array,
        one_die_round: Array,
        habits: Array,
    ) -> Self:
        size = len(counts)
        return cls(
            *(counts, thrown, full_cup, ones, exact_call, one_die_round),
            players=np.count_nonzero(counts, axis=1),
            total=counts.sum(axis=1),
            turn=np.zeros(size, int),
            standing=np.full(size, NO_BID),
            mask=np.zeros(size, int),
            chosen=np.zeros((size, MOST_SEATS), int),
            marks=np.zeros((size, MOST_SEATS, SIDES, len(Mark)), np.float32),
            habits=habits,
        )

    @classmethod
    def opening(cls, views: Sequence[View]) -> Self:
        """Each view's round before its first bid. The other cups and the habits are left empty."""
        counts, thrown = np.zeros((2, len(views), MOST_SEATS), int)
        for row, view in enumerate(views):
            seats = seats_of(view)
            counts[row, : len(seats)] = [view.counts[seat] for seat in seats]
            thrown[row, seats.index(view.seat)] = cups.CUP_NUMBER[view.cup]
        rules = (
            (view.rules.dice, ONES.index(view.ones), view.exact_call_allowed, view.one_die_round)
            for view in views
        )
        full_cup, ones, exact_call, one_die_round = map(np.array, zip(*rules, strict=True))
        habits = np.zeros((len(views), MOST_SEATS, HABITS), np.float32)
        return cls.begin(counts, thrown, full_cup, ones, exact_call, one_die_round, habits)

    @classmethod
    def seen(cls, views: Sequence[View]) -> Self:
        """Each view's round as it stands."""
        rounds = cls.opening(views)
        for turn in range(max(len(view.bids) for view in views)):
            rows = [row for row, view in enumerate(views) if turn < len(view.bids)]
            bids = [number_of(views[row].bids[turn].bid) for row in rows]
            rounds.bid(np.array(bids), np.array(rows))
        return rounds

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Array) -> Self:
        """A copy of the rounds with these numbers."""
        return type(self)(*(field.take(rows, axis=0) for field in vars(self).values()))

    def position(self, steps: int = 0) -> Array:
        """Who is to act, or sits so many turns on."""
        position: Array = (self.turn + steps) % self.players
        return position

    def own(self, by_position: Array, steps: int = 0) -> Array:
        """The entry of the seat that is to act, or sits so many turns on."""
        entries: Array = by_position[np.arange(len(self)), self.position(steps)]
        return entries

    def hidden_dice(self, steps: int = 0) -> Array:
        hidden: Array = self.total - self.own(self.counts, steps)
        return hidden

    def wild(self) -> Array:
        """1 where ones count for every face, and otherwise 0."""
        wild: Array = (self.ones != PLAIN).astype(int)
        return wild

    def sides(self) -> Array:
        """By face: how many sides of a die count for it."""
        sides: Array = SIDES_THAT_COUNT.take(self.ones, axis=0)
        return sides

    def held(self) -> Array:
        """By face: the dice of the seat to act that count for it."""
        held: Array = cups.HELD[self.wild(), self.own(self.cups)]
        return held

    def floor(self, share: float = FLOOR) -> Array:
        """By face: this share of the dice expected to count, rounded down, and at least one."""
        dice = self.total[:, None] * self.sides() * (share / SIDES) + 1e-9
        floor: Array = np.maximum(dice.astype(int), 1)
        return floor

    def cheapest(self) -> Array:
        """By face: the lowest quantity that tops the standing bid."""
        cheapest: Array = CHEAPEST[self.ones, self.standing]
        return cheapest

    def bound_to_face(self) -> Array:
        """Whether the seat to act must keep the standing face."""
        bound: Array = self.one_die_round & (self.turn > 0) & (self.own(self.counts) > 1)
        return bound

    def open_faces(self) -> Array:
        """By face: whether the seat to act may bid it."""
        faces: Array = ~self.bound_to_face()[:, None] | (
            face_of(self.standing[:, None]) == EACH_FACE
        )
        faces[:, 0] &= (self.ones == PLAIN) | ((self.ones == BIDDABLE) & (self.turn > 0))
        return faces

    def on_standing_face(self, by_face: Array) -> Array:
        entries: Array = by_face[np.arange(len(self)), face_of(self.standing)]
        return entries

    def needed(self) -> Array:
        """The dice that the standing bid needs beyond those of the seat to act."""
        needed: Array = quantity(self.standing) - self.on_standing_face(self.held())
        return needed

    def spare(self) -> Array:
        """The dice on the whole table beyond those that the standing bid claims."""
        held = cups.HELD[self.wild()[:, None], self.cups, face_of(self.standing)[:, None]]
        spare: Array = held.sum(axis=1) - quantity(self.standing)
        return spare

    def outcome(self, calls: Array) -> Array:
        """What a call or an exact call would bring now."""
        spare, caller = self.spare(), self.position()
        of_call = np.where(spare >= 0, caller, self.position(-1))
        return np.where(calls == CALLED, of_call, caller + RIGHT_EXACT * (spare == 0))

    def play_out(self, decide: Decide) -> Array:
        """Each round's outcome."""
        rounds, numbers, outcome = self, np.arange(len(self)), np.zeros(len(self), int)
        while len(numbers):
            moves = decide(rounds, numbers)
            outcome[numbers] = rounds.outcome(moves)
            going_on = np.flatnonzero(moves >= 0)
            numbers, rounds = numbers[going_on], rounds.take(going_on)
            rounds.bid(moves[going_on])
        return outcome

    def bid(self, bids: Array, rows: Array | None = None) -> None:
        """Makes a bid in every round, or in those with these numbers."""
        if rows is None:
            rows = np.arange(len(self))
        turn, standing, ones = self.turn[rows], self.standing[rows], self.ones[rows]
        position, face, claimed = self.position()[rows], face_of(bids), quantity(bids)
        floor, sides = self.floor()[rows, face], SIDES_THAT_COUNT[ones, face]
        mark = self.marks[rows, position, face]
        mark[:, Mark.REPEATED] = mark[:, Mark.NAMED]
        mark[:, Mark.OPENED] += turn == 0
        mark[:, Mark.INTRODUCED] += ~self.marks[rows, :, face, Mark.NAMED].any(axis=1)
        mark[:, Mark.FIRST] += turn == position
        mark[:, Mark.NAMED] = mark[:, Mark.LATEST] = 1
        mark[:, Mark.DARING] = 1 - cups.at_least(claimed, self.total[rows], sides)
        jump = claimed - np.maximum(CHEAPEST[ones, standing, face], floor)
        mark[:, Mark.JUMP] = np.log1p(np.maximum(jump, 0))
        before = height(quantity(standing), face_of(standing), ones)
        mark[:, Mark.DEARER] = height(claimed, face, ones) // (SIDES + 1) > before // (SIDES + 1)
        mark[:, Mark.SHORTFALL] = np.log1p(np.maximum(floor - claimed, 0))
        self.marks[rows, position, :, Mark.LATEST] = 0
        self.marks[rows, position, face] = mark
        self.chosen[rows, position] |= ~self.bound_to_face()[rows] << face
        self.mask[rows] |= 1 << (bids - claimed).clip(0, MASKED_BIDS)
        self.standing[rows] = bids
        self.turn[rows] += 1


def seats_of(view: View) -> list[int]:
    """The seat in each position that has dice."""
    opener = view.bids[0].seat if view.bids else view.to_act
    if opener is None or not view.cup:
        raise ValueError("this seat is not in a round")
    from_opener = ((opener + step) % view.seats for step in range(view.seats))
    return [seat for seat in from_opener if view.counts[seat]]
