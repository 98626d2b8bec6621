"""Whole lines of play on guessed cups, to show."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ai.dice.bulk import cups
from ai.dice.bulk.choices import draw
from ai.dice.bulk.moves import move_of, number_of
from ai.dice.bulk.rounds import Rounds
from ai.dice.master.belief import Belief
from ai.dice.master.strategy import common, shipped_policy
from ai.weights import Array
from core.dice import EXACT, Bid, Move, Reveal, Turn

TABLES, DRAWN = 256, 4096
LIKELY = 0.15  # a cup is not, if it holds so few or so many of a face less often than this
IN_CHARACTER = 0.2  # a move is not, if it is this much rarer than the seat's favourite


class Guess(NamedTuple):
    ends: tuple[Reveal, ...]  # after each move, on the same cups
    surprise: float  # how far those cups are from the likeliest


def guesses(belief: Belief, moves: Sequence[Move], seed: int) -> list[Guess]:
    """Tables at which no cup is unlikely on a face that was bid, or that `moves` bid."""
    named = (*(bid for _, bid in belief.view.bids), *moves)
    faces = {move.face - 1 for move in named if isinstance(move, Bid)}
    thrown, surprises = _likely_tables(belief, faces, np.random.default_rng(seed))
    ends = [_play_out(belief, move, thrown, np.random.default_rng(seed)) for move in moves]
    return [*map(Guess, zip(*ends, strict=True), surprises.tolist())]


def _likely_tables(belief: Belief, faces: Collection[int], rng: Generator) -> tuple[Array, Array]:
    drawn, surprises = belief.tables(DRAWN, rng), np.zeros(TABLES)
    thrown, on_faces = drawn[:TABLES].copy(), np.array(sorted(faces))
    for position in range(len(belief.seats)):
        held = cups.HELD[belief.round.wild()[0], drawn[:, position]][:, on_faces]
        spreads = belief.spreads[:, position]
        at_most = spreads.cumsum(axis=1)
        tails = np.minimum(at_most, 1 - at_most + spreads)[on_faces, held].min(axis=1)
        kept = np.resize(np.flatnonzero(tails >= min(LIKELY, tails.max())), TABLES)
        thrown[:, position] = drawn[kept, position]
        surprises -= np.log(spreads[on_faces, held[kept]]).sum(axis=1)
    return thrown, surprises


def _play_out(belief: Belief, move: Move, thrown: Array, rng: Generator) -> list[Reveal]:
    lines: list[list[Move]] = [[] for _ in thrown]

    def decide(rounds: Rounds, table: Array) -> Array:
        made, luck = np.full(len(table), number_of(move)), rng.random(len(thrown))[table]
        if lines[0]:
            player = shipped_policy() if rounds.position()[0] == belief.position else belief.others
            moves, chances = player.choices(rounds, rng)
            made = moves[np.arange(len(table)), draw(common(chances, IN_CHARACTER), luck)]
        for number, one in zip(table, made, strict=True):
            lines[number].append(move_of(one))
        return made

    rounds = belief.round.take(np.zeros(len(thrown), int))
    rounds.cups = thrown
    rounds.play_out(decide)
    return [_reveal(belief, *table) for table in zip(thrown, lines, strict=True)]


def _reveal(belief: Belief, thrown: Array, line: Sequence[Move]) -> Reveal:
    view, lifted = belief.view, dict(zip(belief.seats, thrown, strict=False))
    seats = [belief.seats[(belief.position + n) % len(belief.seats)] for n in range(len(line))]
    bids = (Turn(seat, bid) for seat, bid in zip(seats, line, strict=True) if isinstance(bid, Bid))
    return Reveal(
        tuple(cups.CUPS[lifted.get(seat, 0)] for seat in range(view.seats)),
        (*view.bids, *bids),
        caller=seats[-1],
        exact=line[-1] == EXACT,
        rules=view.rules,
        one_die_round=view.one_die_round,
    )
