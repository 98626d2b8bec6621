"""The likely hands and how play goes on, for the coach. Both need the play to have begun."""

from typing import NamedTuple

import numpy as np

from ai.cancel import Cancel
from ai.doudizhu.master.bot import SEED_RANGE, check_turn
from ai.doudizhu.master.lines import played_out
from ai.doudizhu.search.deals import Deals
from ai.doudizhu.search.seat import Seat
from ai.doudizhu.search.seating import shipped_model, sit
from ai.memo import Memo
from ai.weights import Array
from core.doudizhu import RANKS, Move, View, count_ranks

HAND_DEALS = 400

_guessed: Memo[Array] = Memo(8)  # Drawing them costs about as much as playing one move out.


class Line(NamedTuple):
    hands: tuple[tuple[int, ...], ...]  # By seat. The others' are guessed, and never the real ones.
    moves: tuple[Move, ...]  # Everyone's, from the move to the end of the hand.


def likely_hands(
    view: View, seed: int, cancel: Cancel | None = None
) -> dict[int, list[list[float]]]:
    """For each other seat and each rank, the chance of holding none to four."""
    seat, deals = _guess(view, seed, check_turn(view, cancel), HAND_DEALS)
    counts = np.array([[count_ranks(hand) for hand in _hands(view, seat, deal)] for deal in deals])
    chances = (counts[..., None] == np.arange(5)).mean(axis=0).reshape(view.seats, len(RANKS), 5)
    return {other: chances[other].tolist() for other in range(view.seats) if other != view.seat}


def lines_after(
    view: View, move: Move, count: int, seed: int, cancel: Cancel | None = None
) -> list[Line]:
    """How the hand goes after `move` on so many guessed deals, which the seed fixes."""
    cancel = check_turn(view, cancel)
    view.check(move)
    seat, deals = _guess(view, seed, cancel, count)
    lines = played_out(view, seat, move, deals, cancel)
    return [
        Line(_hands(view, seat, deal), tuple(line)) for deal, line in zip(deals, lines, strict=True)
    ]


def _guess(view: View, seed: int, cancel: Cancel, count: int) -> tuple[Seat, Array]:
    seat = sit(shipped_model(view.rules), view)
    key = view, seed, count
    return seat, _guessed.get(
        key, lambda: Deals(seat.beliefs, seed % SEED_RANGE, cancel)[range(count)]
    )


def _hands(view: View, seat: Seat, deal: Array) -> tuple[tuple[int, ...], ...]:
    from_own = view.hand, *seat.other_hands(deal)
    return tuple(from_own[(other - view.seat) % view.seats] for other in range(view.seats))
