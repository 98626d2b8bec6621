"""Turns a round's decisions into batches to learn from."""

from collections.abc import Iterator

import numpy as np

from ai.dice.master.features import Sight
from ai.dice.master.layouts import PLAYERS
from ai.training.dice.learner import Choice, Lesson
from ai.training.dice.tables import Played
from ai.weights import Array
from core.dice import SEATS

# TD(λ): the share of a move's worth that comes from the round's real end, rather than from the
# network's opinion at the seat's next turn.
HINDSIGHT = 0.3
LEAST_STAKE = 0.2  # of the mean stake: keeps a nearly settled game from magnifying noise


def lessons(played: Played, worth: Array, size: int, rng: np.random.Generator) -> Iterator[Lesson]:
    """The decisions in shuffled batches. `worth` is by layout, loser and position."""
    sights, option, chance, hidden = zip(*(made.choice for made in played.decisions), strict=True)
    faces, *seen = zip(*sights, strict=True)
    by_face = [np.concatenate(parts, axis=1) for parts in (faces, hidden)]
    by_row = [np.concatenate(parts) for parts in (*seen, option, chance, *_worths(played, worth))]
    count = len(by_row[0])
    for rows in np.array_split(rng.permutation(count), max(count // size, 1)):
        of_faces, truth = (part.take(rows, axis=1) for part in by_face)
        *of_table, drawn, drawn_with, got, of_call = (part.take(rows, axis=0) for part in by_row)
        yield Lesson(Choice(Sight(of_faces, *of_table), drawn, drawn_with, truth), got, of_call)


def _worths(played: Played, worth: Array) -> tuple[list[Array], list[Array]]:
    """What each decision brought, and what a call would have."""
    relative = _relative(worth, played.seating.layout)
    ahead = relative[np.arange(len(relative)), played.loser]
    got, of_call = [], []
    for _, value, table, position, loser_of_call in reversed(played.decisions):
        got.append(ahead[table, position])
        of_call.append(relative[table, loser_of_call, position])
        ahead[table, position] = value + HINDSIGHT * (got[-1] - value)
    return got[::-1], of_call[::-1]


def _relative(worth: Array, layout: Array) -> Array:
    """By table, loser and position: the gain over losing oneself, in units of its mean."""
    players = PLAYERS[layout, None, None]
    gains = worth[layout] - worth.diagonal(axis1=1, axis2=2)[layout, None]
    gains *= np.arange(SEATS)[:, None] < players
    stake = gains.sum(axis=1, keepdims=True) / (players - 1)
    relative: Array = gains / np.maximum(stake, LEAST_STAKE * stake.mean())
    return relative.astype(np.float32)
