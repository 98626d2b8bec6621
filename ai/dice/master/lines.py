"""A typical way for the round to go on."""

from collections import Counter
from collections.abc import Hashable, Mapping

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.moves import move_of, number_of
from ai.dice.bulk.rounds import Rounds
from ai.dice.master.belief import Belief
from ai.dice.master.strategy import shipped_policy
from ai.weights import Array
from core.dice import EXACT, Bid, Move, Reveal, Turn

TABLES = 256


def typical(belief: Belief, move: Move, rng: np.random.Generator) -> Reveal:
    """Of the lines with the commonest outcome, the one whose every next move is the commonest."""
    thrown = belief.tables(TABLES, rng)
    lines, outcomes = _play_out(belief, number_of(move), thrown, rng)
    tables = _commonest(dict(enumerate(outcomes)))
    step = 0
    while step < len(lines[tables[0]]):
        # The raises count together first, or a rare call would outnumber each of them.
        tables = _commonest({table: isinstance(lines[table][step], Bid) for table in tables})
        tables = _commonest({table: lines[table][step] for table in tables})
        step += 1

    view, line = belief.view, lines[tables[0]]
    seats = [belief.seats[(belief.position + n) % len(belief.seats)] for n in range(len(line))]
    bids = (Turn(seat, bid) for seat, bid in zip(seats, line, strict=True) if isinstance(bid, Bid))
    lifted = dict(zip(belief.seats, thrown[tables[0]], strict=False))
    return Reveal(
        tuple(cups.CUPS[lifted.get(seat, 0)] for seat in range(view.seats)),
        (*view.bids, *bids),
        caller=seats[-1],
        exact=line[-1] == EXACT,
        rules=view.rules,
        one_die_round=view.one_die_round,
    )


def _commonest(by_table: Mapping[int, Hashable]) -> list[int]:
    ((commonest, _),) = Counter(by_table.values()).most_common(1)
    return [table for table, found in by_table.items() if found == commonest]


def _play_out(
    belief: Belief, first: int, thrown: Array, rng: np.random.Generator
) -> tuple[list[list[Move]], Array]:
    """Each table's moves, and its outcome."""
    lines: list[list[Move]] = [[] for _ in thrown]

    def decide(rounds: Rounds, table: Array) -> Array:
        if lines[0]:
            player = shipped_policy() if rounds.position()[0] == belief.position else belief.others
            moves = player.choices(rounds, rng).pick(rng.random(len(table)))
        else:
            moves = np.full(len(table), first)
        for number, made in zip(table, moves, strict=True):
            lines[number].append(move_of(made))
        return moves

    rounds = belief.round.take(np.zeros(len(thrown), int))
    rounds.cups = thrown
    return lines, rounds.play_out(decide)
