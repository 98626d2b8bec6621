"""The likely hands and how play goes on, for the coach. Both need the play to have begun."""

from typing import NamedTuple

import numpy as np

from ai.cancel import Cancel
from ai.doudizhu.master.bot import SEED_RANGE, check_turn
from ai.doudizhu.search.deals import Deals
from ai.doudizhu.search.rollouts import play_out
from ai.doudizhu.search.seat import Seat, ranks_in
from ai.doudizhu.search.seating import shipped_model, sit
from ai.estimate import Against, names_at
from ai.memo import Memo
from ai.weights import Array
from core.doudizhu import PASS, RANKS, SEATS, Move, View, count_ranks, play_of

HAND_DEALS = 400

_guessed: Memo[Array] = Memo(8)  # Drawing them costs about as much as playing one move out.


class Line(NamedTuple):
    hands: tuple[tuple[int, ...], ...]  # By seat. The others' are guessed, and never the real ones.
    moves: tuple[Move, ...]  # Everyone's, from the move to the end of the hand.


def likely_hands(
    view: View, seed: int, against: Against = "master", cancel: Cancel | None = None
) -> dict[int, list[list[float]]]:
    """For each other seat and each rank, the chance of holding none to four."""
    _, deals = _guess(view, seed, against, check_turn(view, cancel), HAND_DEALS)
    counts = np.array([[count_ranks(hand) for hand in _hands(view, deal)] for deal in deals])
    chances = (counts[..., None] == np.arange(5)).mean(axis=0).reshape(SEATS, len(RANKS), 5)
    return {seat: chances[seat].tolist() for seat in range(SEATS) if seat != view.seat}


def lines_after(
    view: View,
    move: Move,
    count: int,
    seed: int,
    against: Against = "master",
    cancel: Cancel | None = None,
    follow_up: tuple[View, Move] | None = None,
) -> list[Line]:
    """How the hand goes after `move` on so many guessed deals, which the seed fixes.

    `follow_up` is the seat's view if both others pass on the move, and what it then leads.
    """
    cancel = check_turn(view, cancel)
    view.check(move)
    seat, deals = _guess(view, seed, against, cancel, count)
    later = (sit(shipped_model(), follow_up[0], against), follow_up[1]) if follow_up else None
    lines = []
    for deal in deals:
        cancel.check()
        turns = play_out(seat, move, deal)
        if later and not any(turns[1:SEATS]):
            turns[SEATS:] = play_out(*later, deal)
        moves = (play_of(ranks) if ranks else PASS for ranks in turns)
        lines.append(Line(_hands(view, deal), tuple(moves)))
    return lines


def _guess(
    view: View, seed: int, against: Against, cancel: Cancel, count: int
) -> tuple[Seat, Array]:
    seat = sit(shipped_model(), view, against)
    key = view, seed, names_at(view, against), count
    return seat, _guessed.get(
        key, lambda: Deals(seat.beliefs, seed % SEED_RANGE, cancel)[range(count)]
    )


def _hands(view: View, deal: Array) -> tuple[tuple[int, ...], ...]:
    from_own = view.hand, *map(ranks_in, deal.tolist())
    return tuple(from_own[(seat - view.seat) % SEATS] for seat in range(SEATS))
