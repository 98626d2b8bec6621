"""The ways in which a round ends after a move, and how often the play-outs find each."""

from collections.abc import Mapping
from typing import NamedTuple, Self, cast

from ai.dice.bulk.moves import move_of
from ai.dice.bulk.rounds import RIGHT_EXACT
from ai.dice.master.belief import Belief
from ai.weights import Array
from core.dice import Bid

# After a bid a round ends at the next seat, further round the table, or once the turn is back.
STAGES_OF_A_ROUND = 3
AT_ONCE, FURTHER_ON, COME_BACK = range(STAGES_OF_A_ROUND)


def stage_of(turns_since: int, players: int) -> int:
    return COME_BACK if turns_since >= players else FURTHER_ON if turns_since > 1 else AT_ONCE


class Endings(NamedTuple):
    """Chances, each out of all the play-outs. They speak of the seat that makes the move."""

    points: float  # expected
    losers: Mapping[int, float]  # that each seat loses a die
    at_once: float  # it loses a die: its call is wrong, or the next seat catches its bid
    later: float = 0  # it loses a die after the bidding has come back to it
    trapped: float = 0  # the next seat calls its bid, wrongly, and loses a die
    returns: Mapping[Bid, float] = {}  # the bidding comes back to it, with this bid standing

    @property
    def lost(self) -> float:
        return self.at_once + self.later

    @property
    def back(self) -> float:
        return sum(self.returns.values())

    @classmethod
    def of_call(cls, belief: Belief, outcomes: Array, points: Array) -> Self:
        losers = dict(zip(belief.seats, outcomes[:RIGHT_EXACT].tolist(), strict=False))
        return cls(float(outcomes @ points), losers, losers[belief.view.seat])

    @classmethod
    def of_bid(cls, belief: Belief, ended: Array, returned: Array, points: Array) -> Self:
        """`ended` is by stage and outcome, and `returned` by bid.

        Rare lines are followed only now and then, so the later stages are scaled to add up.
        """
        ended, own = ended.copy(), belief.position
        ended[FURTHER_ON:] = _adding_up_to(1 - ended[AT_ONCE].sum(), ended[FURTHER_ON:])
        returned = _adding_up_to(ended[COME_BACK].sum(), returned)
        return cls.of_call(belief, ended.sum(axis=0), points)._replace(
            at_once=float(ended[AT_ONCE, own]),
            later=float(ended[COME_BACK, own]),
            trapped=float(ended[AT_ONCE, (own + 1) % len(belief.seats)]),
            returns={cast(Bid, move_of(n)): it for n, it in enumerate(returned.tolist()) if it},
        )


def _adding_up_to(total: float, parts: Array) -> Array:
    scaled: Array = parts * (max(total, 0) / parts.sum() if parts.any() else 0)
    return scaled
