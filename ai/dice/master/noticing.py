"""What Master noticed about a seat: the tells in which it differs most from Master itself."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from ai.dice.bulk import memory
from ai.dice.bulk.moves import number_of
from ai.dice.master.strategy import whole_policy
from ai.dice.tells import Tell
from ai.weights import Array
from core.dice import Move, Reveal, View

REMEMBERING = frozenset(("master", "lan", "omar", "wu", "yun"))  # no other bot reads `view.past`
FEWEST_SIGHTINGS = 3
FLUKE = 0.002  # a tell counts if Master would show it so often no more than this by chance
FREAK = 0.02  # any move is taken to be at least this likely, so that one alone proves nothing
MOST_NOTICED = 3
# A "high" opening may claim fewer dice than the average, so its risk says more to a person. The
# last tells only split others finer.
REPORTED = tuple(
    tell
    for tell in Tell
    if tell < Tell.BIDS_AVERAGE and tell not in (Tell.OPENS_HIGH, Tell.OPENS_VERY_HIGH)
)


class Sighting(NamedTuple):
    view: View  # its round is the one after those in `view.past`
    move: Move


class Noticed(NamedTuple):
    tell: Tell
    does: bool  # whether the seat does it more than Master would, or else less
    sightings: tuple[Sighting, ...]  # the turns at which it did; or, unless `does`, did not
    chances: int  # the turns at which it could have gone either way
    usual: float  # at how many of those Master would have done likewise, on average


def noticed(past: Sequence[Reveal], seat: int) -> list[Noticed]:
    """From the reveals alone, the clearest first.

    Two rest mainly on the same turns only if one is about the face chosen and the other is not.
    """
    turns = [
        Sighting(view, move)
        for number, reveal in enumerate(past)
        for view, move in memory.turns_in(reveal, tuple(past[:number]))
        if view.seat == seat
    ]
    found: list[Noticed] = []
    for _, each in sorted(_unusual(turns) if turns else [], key=lambda pair: pair[0]):
        alike = (other for other in found if _is_of_face(other.tell) == _is_of_face(each.tell))
        cited = {sighting for other in alike for sighting in other.sightings}
        if 2 * len(cited.intersection(each.sightings)) < len(each.sightings):
            found.append(each)
    return found[:MOST_NOTICED]


def _is_of_face(tell: Tell) -> bool:
    return tell.name.endswith(("_FACE", "_SIXES")) and not tell.name.startswith("CALLS_")


def _unusual(turns: Sequence[Sighting]) -> list[tuple[float, Noticed]]:
    """Each with the chance that it is a fluke."""
    rounds = memory.recall([turn.view for turn in turns])
    shown = memory.tally(rounds, np.array([number_of(turn.move) for turn in turns]))
    moves, chances = whole_policy().choices(rounds)
    # By turn: how likely Master is to show each tell, and not to, given that it has the chance.
    by_move = np.stack([memory.tally(rounds, move) for move in moves.T], axis=1)
    expected = FREAK + (chances[:, :, None, None] * by_move).sum(axis=1)
    expected /= expected.sum(axis=1, keepdims=True)
    found = []
    for tell in REPORTED:
        could = shown[:, :, tell].any(axis=1)
        for side, does in enumerate((True, False)):
            seen = tuple(turn for turn, did in zip(turns, shown[:, side, tell], strict=True) if did)
            usual = expected[could, side, tell]
            if len(seen) >= FEWEST_SIGHTINGS and (fluke := _at_least(len(seen), usual)) < FLUKE:
                found.append((fluke, Noticed(tell, does, seen, len(usual), float(usual.sum()))))
    return found


def _at_least(count: int, chances: Array) -> float:
    """The chance that so many of these independent events happen."""
    return float(reduce(np.convolve, np.column_stack([1 - chances, chances]))[count:].sum())
