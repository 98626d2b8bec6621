"""The likely hands and a typical line, for the coach to show. Both need the play to have begun."""

from typing import NamedTuple

import numpy as np

from ai.cancel import Cancel
from ai.doudizhu.master.bot import SEED_RANGE, check_turn
from ai.doudizhu.search.deals import Deals
from ai.doudizhu.search.elimination import POINTS, WIN
from ai.doudizhu.search.rollouts import play_out, try_plays
from ai.doudizhu.search.seat import Seat, ranks_in
from ai.doudizhu.search.seating import shipped_model, sit
from ai.estimate import Against
from ai.weights import Array
from core.doudizhu import PASS, RANKS, SEATS, Move, Turn, View, count_ranks, play_of

HAND_DEALS, LINE_DEALS = 400, 48
TO_THE_END = 200  # Turns.


class Line(NamedTuple):
    hands: tuple[tuple[int, ...], ...]  # By seat. The others' are guessed, and never the real ones.
    turns: tuple[Turn, ...]  # From the move to the end of the hand.


def likely_hands(
    view: View, seed: int, against: Against = "master", cancel: Cancel | None = None
) -> dict[int, list[list[float]]]:
    """For each other seat and each rank, the chance of holding none to four."""
    _, deals = _guess(view, seed, against, check_turn(view, cancel), HAND_DEALS)
    counts = np.array([[count_ranks(hand) for hand in _hands(view, deal)] for deal in deals])
    chances = (counts[..., None] == np.arange(5)).mean(axis=0).reshape(SEATS, len(RANKS), 5)
    return {seat: chances[seat].tolist() for seat in range(SEATS) if seat != view.seat}


def typical_line(
    view: View, move: Move, seed: int, against: Against = "master", cancel: Cancel | None = None
) -> Line:
    """How the hand goes after `move`, on a guessed deal with the commonest result."""
    cancel = check_turn(view, cancel)
    view.check(move)
    seat, deals = _guess(view, seed, against, cancel, LINE_DEALS)
    (results,) = try_plays(seat, [move], deals, TO_THE_END, cancel)
    points = results[:, POINTS].tolist()
    usual = [x for x in points if (x > 0) == (results[:, WIN].mean() >= 0.5)]
    deal = deals[points.index(max(usual, key=usual.count))]
    turns = (
        Turn((view.seat + step) % SEATS, play_of(ranks) if ranks else PASS)
        for step, ranks in enumerate(play_out(seat, move, deal))
    )
    return Line(_hands(view, deal), tuple(turns))


def _guess(
    view: View, seed: int, against: Against, cancel: Cancel, count: int
) -> tuple[Seat, Array]:
    seat = sit(shipped_model(), view, against)
    return seat, Deals(seat.beliefs, seed % SEED_RANGE, cancel)[range(count)]


def _hands(view: View, deal: Array) -> tuple[tuple[int, ...], ...]:
    from_own = view.hand, *map(ranks_in, deal.tolist())
    return tuple(from_own[(seat - view.seat) % SEATS] for seat in range(SEATS))
