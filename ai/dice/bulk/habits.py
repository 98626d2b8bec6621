"""A habit bends the bids of a strategy, but never so far that they look silly."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.choices import Choices, Strategy, with_calls
from ai.dice.bulk.moves import RAISES, bid_of, face_of, quantity
from ai.dice.bulk.rounds import Rounds
from ai.dice.odds import SIDES
from ai.weights import Array

Bend: TypeAlias = Callable[[Rounds, Array], tuple[Array, Array]]
"""From a row of bids for each round, the quantities and faces that take their places."""


@dataclass(frozen=True)
class Habit:
    usual: Strategy
    bend: Bend
    share: float = 1  # of its raises that are bent
    nerve: float = 0.4  # a bent bid has at least these plain odds, or it is not made

    def choices(self, rounds: Rounds, rng: np.random.Generator) -> Choices:
        usual = self.usual.choices(rounds, rng)
        bids, chances = usual.raises()
        claimed, face = np.broadcast_arrays(*self.bend(rounds, bids), bids)[:2]
        cheapest, allowed, held, sides = (
            np.take_along_axis(by_face, face, axis=1)
            for by_face in (rounds.cheapest(), rounds.open_faces(), rounds.held(), rounds.sides())
        )
        claimed = np.maximum(claimed, cheapest)
        odds = cups.at_least(claimed - held, rounds.hidden_dice()[:, None], sides)
        bent = chances * self.share * (allowed & (odds >= self.nerve))
        return Choices(
            with_calls(np.column_stack([bids, bid_of(claimed, face)])),
            np.column_stack([chances - bent, bent, usual.chances[:, RAISES.stop :]]),
        )


def to_sixes(rounds: Rounds, bids: Array) -> tuple[Array, Array]:
    return quantity(bids) * (rounds.turn[:, None] == 0), np.array(SIDES - 1)


def to_the_standing_face(rounds: Rounds, bids: Array) -> tuple[Array, Array]:
    opening = rounds.turn[:, None] == 0
    return quantity(bids) * opening, face_of(np.where(opening, bids, rounds.standing[:, None]))


def as_low_as_may_be(rounds: Rounds, bids: Array) -> tuple[Array, Array]:
    """An opening stays as it was, so that a round never crawls."""
    return quantity(bids) * (rounds.turn[:, None] == 0), face_of(bids)


def to_open_on_a_void(rounds: Rounds, bids: Array) -> tuple[Array, Array]:
    """The opening bid names the face held least, ones aside."""
    opening, least = rounds.turn[:, None] == 0, 1 + rounds.held()[:, 1:].argmin(axis=1)[:, None]
    lowered = np.minimum(quantity(bids), np.take_along_axis(rounds.floor(), least, axis=1))
    return np.where(opening, lowered, quantity(bids)), np.where(opening, least, face_of(bids))


def to_open_on_the_best_face(rounds: Rounds, bids: Array) -> tuple[Array, Array]:
    """The opening bid names the face held most, ones aside."""
    opening, most = rounds.turn[:, None] == 0, 1 + rounds.held()[:, 1:].argmax(axis=1)[:, None]
    return quantity(bids), np.where(opening, most, face_of(bids))
