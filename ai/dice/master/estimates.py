"""The figures that the coach works from. All go by one seat's view, and by who is at the table.

`against` is one name for all the other seats, or a name for each seat: a level, another of
`opponents.STRATEGIES`, or `ai.estimate.ORDINARY` for someone unknown. The bids so far are read as
those opponents would mean them, and they play the round out.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from operator import index

import numpy as np

from ai.bots import MASTER
from ai.cancel import Cancel
from ai.dice.bulk import cups
from ai.dice.bulk.bot import check_turn
from ai.dice.bulk.moves import CALLED, move_of, number_of
from ai.dice.bulk.rounds import Rounds
from ai.dice.bulk.spreads import EACH_COUNT
from ai.dice.master.belief import Belief
from ai.dice.master.lines import typical
from ai.dice.master.lookahead import Lookahead
from ai.dice.master.opponents import names_by_seat
from ai.dice.master.strategy import shipped_policy
from ai.dice.odds import SIDES
from ai.estimate import Against, Estimate
from ai.weights import Array
from core.dice import Bid, Move, Reveal, View


def estimate(
    view: View,
    seed: int,
    effort: float = 1,
    cancel: Cancel | None = None,
    only: Sequence[Move] | None = None,
    against: Against = MASTER,
) -> dict[Move, Estimate]:
    """The worth of every legal move, to a seat that follows the coach in later rounds.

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
    lookahead = Lookahead(_belief(view, against), index(seed), effort, cancel)
    found = lookahead.estimates(np.array([*map(number_of, moves)]), in_full=bool(only))
    return dict(zip(moves, found, strict=True))


def policy(view: View) -> dict[Move, float]:
    """How often Master plays each legal move."""
    check_turn(view)
    (moves,), (chances,) = shipped_policy().choices(Rounds.seen([view]))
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
    choices, places, chances = belief.answers(after)
    held = cups.HELD[after.wild(), places % len(cups.CUPS), bid.face - 1]
    return chances * choices.chances[:, CALLED], belief.chance(bids, after.position()[0], held)


def _belief(view: View, against: Against) -> Belief:
    return _kept_belief(view, names_by_seat(view, against))


_kept_belief = lru_cache(maxsize=8)(Belief)  # one decision is asked about many times over
