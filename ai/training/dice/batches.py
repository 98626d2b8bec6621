"""Turns a round's decisions into batches to learn from."""

from collections.abc import Iterator

import numpy as np

from ai.dice.bulk.games import Games
from ai.dice.bulk.rounds import EACH_POSITION, OUTCOMES, Rounds
from ai.dice.master.features import Sight, look, option_of
from ai.dice.master.prospects import Prospects
from ai.training.dice.learner import Batch, Choice
from ai.training.dice.tables import Played
from ai.weights import Array
from core.dice import MOST_SEATS

# TD(λ): the share of a move's worth that comes from the round's real end, rather than from the
# network's opinion at the seat's next turn.
HINDSIGHT = 0.3
LEAST_STAKE = 0.2  # of the mean stake: keeps a nearly settled game from magnifying noise


def batches(played: Played, worth: Array, size: int, rng: np.random.Generator) -> Iterator[Batch]:
    """The decisions in shuffled batches. `worth` is by table, position and outcome."""
    sights, option, chance, hidden = zip(*(made.choice for made in played.decisions), strict=True)
    faces, in_play, *seen = zip(*sights, strict=True)
    by_face = [np.concatenate(parts, axis=1) for parts in (faces, in_play, hidden)]
    results = *_worths(played, worth), [made.own for made in played.decisions]
    by_row = [np.concatenate(parts) for parts in (*seen, option, chance, *results)]
    count = len(by_row[0])
    for rows in np.array_split(rng.permutation(count), max(count // size, 1)):
        *of_faces, truth = (part.take(rows, axis=1) for part in by_face)
        *of_table, drawn, drawn_with, got, of_calls, called, own = (
            part.take(rows, axis=0) for part in by_row
        )
        choice = Choice(Sight(*of_faces, *of_table), drawn, drawn_with, truth)
        yield Batch(choice, got, of_calls, called, own)


def moves_to_predict(
    played: Played, size: int, rng: np.random.Generator
) -> Iterator[tuple[Sight, Array]]:
    """The sample of everyone's moves in shuffled batches: what each seat saw, and its option."""
    parts, moves = zip(*played.sample, strict=True)
    rounds = Rounds(
        *map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True))
    )
    options = option_of(rounds, np.concatenate(moves))
    for rows in np.array_split(rng.permutation(len(rounds)), max(len(rounds) // size, 1)):
        sight = look(rounds.take(rows), crawl=True)
        sight.allowed[np.arange(len(rows)), options[rows]] = True  # a hopeless call, too
        yield sight, options[rows]


def relative_worth(games: Games, prospects: Prospects, measure: int) -> Array:
    """By table, position and outcome: the gain over losing oneself, in units of its mean.

    `prospects` are those of a full table of equals, which serve for smaller ones too.
    """
    table, position = np.nonzero(games.counts * (games.lineup < 0))
    from_there = (position[:, None] + EACH_POSITION) % MOST_SEATS
    counts = games.counts[table[:, None], from_there]
    worth = prospects.outcomes(counts, games.full_cup[table])[..., measure]
    gains = (worth - worth[:, :1, :1]) * (counts[:, None] > 0)
    stake = gains[:, 0].sum(axis=1) / (games.players[table] - 1)
    gains /= np.maximum(stake, LEAST_STAKE * stake.mean())[:, None, None]
    relative = np.zeros((*games.counts.shape, 2, MOST_SEATS), np.float32)
    relative[table[:, None], position[:, None], :, from_there] = gains.swapaxes(1, 2)
    return relative.reshape(*games.counts.shape, OUTCOMES)


def _worths(played: Played, worth: Array) -> tuple[list[Array], ...]:
    """What each decision brought, what each kind of call would have, and whether it was called."""
    ahead = worth[np.arange(len(worth)), :, played.outcome]
    got, of_calls, called = [], [], []
    for _, value, own, table, position, turn, outcomes_of_calls in reversed(played.decisions):
        got.append(ahead[table, position])
        of_calls.append(worth[table[:, None], position[:, None], outcomes_of_calls])
        called.append(played.bids[table] == turn + 1)
        ahead[table, position] = value + HINDSIGHT * own * (got[-1] - value)
    return got[::-1], of_calls[::-1], called[::-1]
