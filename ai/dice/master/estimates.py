"""The figures that the coach works from. All go by one seat's view, and by who is at the table.

The others are read, and play the round out, by the habits that the earlier reveals showed.
`against` sets only the first guess at those habits. Later rounds are among equals.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, inf
from operator import index

import numpy as np

from ai.bots import MASTER
from ai.cancel import Cancel
from ai.dice.bulk import cups
from ai.dice.bulk.bot import check_turn
from ai.dice.bulk.memory import recall
from ai.dice.bulk.moves import CALLED, move_of, number_of
from ai.dice.bulk.spreads import EACH_COUNT
from ai.dice.master.belief import Belief
from ai.dice.master.lines import typical
from ai.dice.master.lookahead import Lookahead
from ai.dice.master.opponents import first_guess
from ai.dice.master.strategy import shipped_policy, shipped_predictor
from ai.dice.odds import SIDES
from ai.estimate import ORDINARY, Against, Estimate, Names, names_at
from ai.weights import Array
from core.dice import Bid, Move, Reveal, View

TABLES = 320  # for each leading bid, at an effort of 1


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
        _belief(view, against), shipped_policy(), index(seed), ceil(TABLES * effort), cancel
    )
    found = lookahead.estimates(np.array([*map(number_of, moves)]), in_full=bool(only))
    return dict(zip(moves, found, strict=True))


def policy(view: View) -> dict[Move, float]:
    """How often Master would play each legal move, before it looks ahead."""
    check_turn(view)
    (moves,), (chances,) = shipped_policy().choices(recall([view]))
    played = {move_of(m): float(c) for m, c in zip(moves, chances, strict=True) if c}
    return {move: played.get(move, 0.0) for move in view.legal_moves()}


def chance_given_bids(view: View, bid: Bid, against: Against = MASTER) -> float:
    """The chance that `bid` is true, going by the seat's cup and what the others have bid."""
    return float(_belief(view, against).chance(np.array(number_of(bid))))


def exact_chance_given_bids(view: View, bid: Bid, against: Against = MASTER) -> float:
    """Likewise, the chance that `bid` is exactly right."""
    true, beaten = _belief(view, against).chance(number_of(bid) + np.array([0, SIDES]))
    return float(true - beaten)


def chance_called(view: View, bid: Bid, against: Against = MASTER) -> float:
    """The chance that the next seat calls `bid`, if the seat makes it now. Exact calls are not."""
    calls, _ = _calls(view, bid, against)
    return min(float(calls.sum()), 1.0)


def chance_caught(view: View, bid: Bid, against: Against = MASTER) -> float:
    """The chance that the next seat calls `bid` and it is false, which costs the seat a die."""
    calls, true = _calls(view, bid, against)
    return min(float(calls @ (1 - true)), 1.0)


def probable_holdings(view: View, against: Against = MASTER) -> dict[int, dict[int, float]]:
    """By other seat that has dice, and by face from 1 to 6: the dice expected to count for it.

    Wild ones count for every face. Before a seat has bid, these are the plain averages.
    """
    belief = _belief(view, against)
    expected = (belief.spreads @ EACH_COUNT).T.tolist()
    return {
        seat: dict(enumerate(by_face, 1))
        for seat, by_face in sorted(zip(belief.seats, expected, strict=True))
        if seat != view.seat
    }


def typical_line(view: View, move: Move, seed: int = 0, against: Against = MASTER) -> Reveal:
    """How the round most often ends after `move`, with cups imagined to fit.

    Its `bids` begin with the view's. Its `loser` is the seat that lost in the most play-outs.
    """
    view.check(move)
    return typical(_belief(view, against), move, np.random.default_rng(index(seed) % 2**64))


def _calls(view: View, bid: Bid, against: Against) -> tuple[Array, Array]:
    """For each cup of the next seat: the chance that it has it and calls, and of `bid` then."""
    view.check(bid)
    belief, bids = _belief(view, against), np.array([number_of(bid)])
    after = belief.round.take(np.array([0]))
    after.bid(bids)
    choices, possible, chances = belief.answers(after)
    held = cups.HELD[after.wild(), possible, bid.face - 1]
    return chances * choices.chances[:, CALLED], belief.chance(bids, after.position()[0], held)


def _belief(view: View, against: Against) -> Belief:
    return _kept_belief(view, names_at(view, against))


@lru_cache(maxsize=8)  # one decision is asked about many times over
def _kept_belief(view: View, names: Names) -> Belief:
    guesses = [first_guess(ORDINARY if seat == view.seat else n) for seat, n in enumerate(names)]
    return Belief(view, shipped_predictor(), np.array(guesses))
