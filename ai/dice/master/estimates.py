"""The figures that the coach works from. All go by one seat's view, and by who is at the table.

The others are read, and play the round out, by the habits that the earlier reveals showed.
`against` sets only the first guess at those habits. Later rounds are among equals.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, inf
from operator import index
from typing import NamedTuple

import numpy as np

from ai.bots import MASTER
from ai.cancel import Cancel
from ai.dice.bulk import cups
from ai.dice.bulk.bot import check_turn
from ai.dice.bulk.choices import Choices
from ai.dice.bulk.memory import recall
from ai.dice.bulk.moves import CALLED, face_of, move_of, number_of
from ai.dice.bulk.spreads import EACH_COUNT
from ai.dice.master.belief import Belief
from ai.dice.master.lookahead import Lookahead
from ai.dice.master.opponents import first_guess
from ai.dice.master.round_ends import Endings
from ai.dice.master.strategy import shipped_policy, shipped_predictor
from ai.dice.odds import SIDES
from ai.estimate import ORDINARY, Against, Estimate, Names, names_at
from ai.weights import Array
from core.dice import Bid, Move, View

TABLES = 320  # for each leading bid, at an effort of 1


class Raising(NamedTuple):
    holds: float  # the chance that a seat holds so many
    raises: float  # that it holds so many, and raises


def estimate(
    view: View,
    seed: int,
    effort: float = 1,
    cancel: Cancel | None = None,
    only: Sequence[Move] | None = None,
    against: Against = MASTER,
) -> dict[Move, Estimate]:
    """The worth of every legal move, to a seat that plays on as Master would.

    The calls are worked out exactly. Only the leading bids get many play-outs, so ask again with
    `only` for the moves that are shown or graded: each of those gets them all.
    """
    check_turn(view)
    if not 0 < effort < inf:
        raise ValueError("effort must be a number above zero")
    for move in only or ():
        view.check(move)
    cancel = cancel or Cancel()
    cancel.check()
    moves = [*dict.fromkeys(only or view.legal_moves())]
    lookahead = Lookahead(
        belief_of(view, against), shipped_policy(), index(seed), ceil(TABLES * effort), cancel
    )
    found = lookahead.estimates(np.array([*map(number_of, moves)]), in_full=bool(only))
    if only:
        kept = _kept_endings(view, names_at(view, against), index(seed), effort)
        kept |= {move: lookahead.endings(number_of(move)) for move in moves if move not in kept}
    return dict(zip(moves, found, strict=True))


def endings(
    view: View,
    move: Move,
    seed: int,
    effort: float = 1,
    cancel: Cancel | None = None,
    against: Against = MASTER,
) -> Endings:
    """How the round ends after `move`, counted in the very play-outs that `estimate` rates."""
    kept = _kept_endings(view, names_at(view, against), index(seed), effort)
    if move not in kept:
        estimate(view, seed, effort, cancel, [move], against)
    return kept[move]


def policy(view: View) -> dict[Move, float]:
    """How often Master would play each legal move, before it looks ahead."""
    check_turn(view)
    (moves,), (chances,) = shipped_policy().choices(recall([view]))
    played = {move_of(m): float(c) for m, c in zip(moves, chances, strict=True) if c}
    return {move: played.get(move, 0.0) for move in view.legal_moves()}


def chance_given_bids(view: View, bid: Bid, against: Against = MASTER) -> float:
    """The chance that `bid` is true, going by the seat's cup and what the others have bid."""
    return float(belief_of(view, against).chance(np.array(number_of(bid))))


def exact_chance_given_bids(view: View, bid: Bid, against: Against = MASTER) -> float:
    """Likewise, the chance that `bid` is exactly right."""
    true, beaten = belief_of(view, against).chance(number_of(bid) + np.array([0, SIDES]))
    return float(true - beaten)


def chance_called(view: View, bid: Bid, against: Against = MASTER) -> float:
    """The chance that the next seat calls `bid`, if the seat makes it now. Exact calls are not."""
    _, chances, choices = _answers(view, bid, against)
    return min(float(chances @ choices.chances[:, CALLED]), 1.0)


def raises_by_holding(view: View, bid: Bid, against: Against = MASTER) -> dict[int, Raising]:
    """How the next seat would answer `bid`, by the number of its own dice that count for it."""
    held, chances, choices = _answers(view, bid, against)
    holds = np.bincount(held, chances)
    raises = np.bincount(held, chances * choices.raises().chances.sum(axis=1))
    return {n: Raising(float(holds[n]), float(raises[n])) for n in np.unique(held).tolist()}


def _answers(view: View, bid: Bid, against: Against) -> tuple[Array, Array, Choices]:
    """For each cup that the next seat may have: its dice for the bid, its chance, and its moves."""
    view.check(bid)
    belief, made = belief_of(view, against), np.array([number_of(bid)])
    after = belief.round.take(np.array([0]))
    after.bid(made)
    choices, possible, chances = belief.answers(after)
    return cups.HELD[after.wild(), possible, face_of(made)], chances, choices


def probable_holdings(view: View, against: Against = MASTER) -> dict[int, dict[int, float]]:
    """By other seat that has dice, and by face from 1 to 6: the dice expected to count for it.

    Wild ones count for every face. Before a seat has bid, these are the plain averages.
    """
    belief = belief_of(view, against)
    expected = (belief.spreads @ EACH_COUNT).T.tolist()
    return {
        seat: dict(enumerate(by_face, 1))
        for seat, by_face in sorted(zip(belief.seats, expected, strict=True))
        if seat != view.seat
    }


def belief_of(view: View, against: Against) -> Belief:
    return _kept_belief(view, names_at(view, against))


@lru_cache(maxsize=8)  # one decision is asked about many times over
def _kept_belief(view: View, names: Names) -> Belief:
    guesses = [first_guess(ORDINARY if seat == view.seat else n) for seat, n in enumerate(names)]
    return Belief(view, shipped_predictor(), np.array(guesses))


@lru_cache(maxsize=128)  # as many as the coach keeps analyses
def _kept_endings(view: View, names: Names, seed: int, effort: float) -> dict[Move, Endings]:
    return {}
