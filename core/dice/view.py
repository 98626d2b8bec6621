"""What one seat knows: its cup, every cup's size and this round's bids."""

from dataclasses import dataclass
from typing import NamedTuple

from core.dice.moves import BIDS, CALL, FACES, Bid, Call, Move, bid_index
from core.errors import IllegalMove, Reason


class Turn(NamedTuple):
    seat: int
    bid: Bid


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    cup: tuple[int, ...]  # low to high
    counts: tuple[int, ...]  # dice by seat
    bids: tuple[Turn, ...]
    to_act: int | None

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def standing(self) -> Bid | None:
        return self.bids[-1].bid if self.bids else None

    def raises(self) -> tuple[Bid, ...]:
        """Every bid above the standing one, from low to high."""
        lowest = bid_index(self.standing) + 1 if self.standing else 0
        return BIDS[lowest : self.total * len(FACES)]

    def legal_moves(self) -> tuple[Move, ...]:
        """The call, if there is a bid to call, then the raises."""
        if self.to_act != self.seat:
            return ()
        return (CALL, *self.raises()) if self.bids else self.raises()

    def check(self, move: Move) -> None:
        if not isinstance(move, Bid | Call):
            raise IllegalMove(Reason.NOT_A_MOVE)
        if self.to_act != self.seat:
            raise IllegalMove(Reason.GAME_OVER if self.to_act is None else Reason.NOT_YOUR_TURN)
        if isinstance(move, Call):
            if not self.bids:
                raise IllegalMove(Reason.NOTHING_TO_CALL)
        elif move.quantity > self.total:
            raise IllegalMove(Reason.TOO_MANY_DICE)
        elif self.standing and move <= self.standing:
            raise IllegalMove(Reason.BID_TOO_LOW)
