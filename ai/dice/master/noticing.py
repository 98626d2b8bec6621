"""What Master noticed about a seat: the tells in which it differs most from Master itself."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from ai.dice.bulk import memory
from ai.dice.bulk.moves import EACH_FACE, face_of, number_of
from ai.dice.master.strategy import whole_policy
from ai.dice.tells import Tell
from ai.weights import Array
from core.dice import Move, Reveal, View

REMEMBERING = frozenset(("master", "lan", "omar", "wu", "yun"))  # no other bot reads `view.past`
FEWEST_SIGHTINGS = 3
FLUKE = 0.002  # a tell counts if Master would show it so often no more than this by chance
FREAK = 0.02  # any move is taken to be at least this likely, so that one alone proves nothing
MOST_NOTICED = 3


class BidsFace(NamedTuple):
    """A tell for each face, where Master's own memory has one for sixes alone."""

    face: int


FACE_TELLS = tuple(BidsFace(int(face) + 1) for face in EACH_FACE)
# A "high" opening may claim fewer dice than the average, so its risk says more to a person. The
# last tells only split others finer.
LEFT_OUT = Tell.OPENS_HIGH, Tell.OPENS_VERY_HIGH, Tell.BIDS_SIXES
REMEMBERED = [tell for tell in Tell if tell < Tell.BIDS_AVERAGE and tell not in LEFT_OUT]
REPORTED: tuple[Tell | BidsFace, ...] = *REMEMBERED, *FACE_TELLS


class Sighting(NamedTuple):
    view: View  # its round is the one after those in `view.past`
    move: Move


class Noticed(NamedTuple):
    tell: Tell | BidsFace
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


def _is_of_face(tell: Tell | BidsFace) -> bool:
    if isinstance(tell, BidsFace):
        return True
    return tell.name.endswith("_FACE") and not tell.name.startswith("CALLS_")


def _unusual(turns: Sequence[Sighting]) -> list[tuple[float, Noticed]]:
    """Each with the chance that it is a fluke."""
    rounds = memory.recall([turn.view for turn in turns])
    open_faces = np.array([_open_faces(turn.view) for turn in turns])

    def tally(moves: Array) -> Array:
        """By turn, by whether it was done or not, and by tell of `REPORTED`."""
        could, did = open_faces & (moves >= 0)[:, None], face_of(moves)[:, None] == EACH_FACE
        remembered = memory.tally(rounds, moves)[:, :, np.array(REMEMBERED)]
        return np.dstack([remembered, np.stack([could & did, could & ~did], axis=1)])

    shown = tally(np.array([number_of(turn.move) for turn in turns]))
    moves, chances = whole_policy().choices(rounds)
    # By turn: how likely Master is to show each tell, and not to, given that it has the chance.
    by_move = np.stack([tally(move) for move in moves.T], axis=1)
    expected = FREAK + (chances[:, :, None, None] * by_move).sum(axis=1)
    expected /= expected.sum(axis=1, keepdims=True)
    found = []
    for at, tell in enumerate(REPORTED):
        could = shown[:, :, at].any(axis=1)
        for side, does in enumerate((True, False)):
            seen = tuple(turn for turn, did in zip(turns, shown[:, side, at], strict=True) if did)
            usual = expected[could, side, at]
            if len(seen) >= FEWEST_SIGHTINGS and (fluke := _at_least(len(seen), usual)) < FLUKE:
                found.append((fluke, Noticed(tell, does, seen, len(usual), float(usual.sum()))))
    return found


def _open_faces(view: View) -> list[bool]:
    """Which faces the seat could bid, if it had a choice of them."""
    faces = {bid.face for bid in view.raises()}
    return [len(faces) > 1 and face in faces for (face,) in FACE_TELLS]


def _at_least(count: int, chances: Array) -> float:
    """The chance that so many of these independent events happen."""
    return float(reduce(np.convolve, np.column_stack([1 - chances, chances]))[count:].sum())
