"""What one seat knows: its own ranks and what the whole table sees."""

from dataclasses import dataclass
from typing import NamedTuple

from core.doudizhu.cards import DECK_COUNTS, Counts, count_ranks
from core.doudizhu.moves import HIGHEST_BID, PASS, Bid, Move, Pass
from core.doudizhu.plays import Play, Shape, plays_from
from core.errors import IllegalMove, Reason

SEATS = 3


class Turn(NamedTuple):
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class Stake:
    """What each peasant wins or loses, with its working."""

    bid: int
    bombs: int = 0
    rocket: bool = False
    spring: bool = False
    anti_spring: bool = False

    @property
    def value(self) -> int:
        return self.bid << (self.bombs + self.rocket + self.spring + self.anti_spring)


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    hand: tuple[int, ...]  # ranks, low to high
    counts: tuple[int, ...]  # cards by seat
    bids: tuple[Turn, ...]  # of this deal, passes included
    landlord: int | None  # None during the bidding
    extra: tuple[int, ...]  # empty until the cards are shown
    plays: tuple[Turn, ...]  # passes included
    to_act: int | None

    @property
    def highest_bid(self) -> int:
        return max((move.value for _, move in self.bids if isinstance(move, Bid)), default=0)

    @property
    def standing(self) -> Play | None:
        """The play to top, or None when the table is clear."""
        return next((move for _, move in self.plays[:-3:-1] if isinstance(move, Play)), None)

    @property
    def standing_seat(self) -> int | None:
        return next((seat for seat, move in self.plays[:-3:-1] if isinstance(move, Play)), None)

    @property
    def partner(self) -> int | None:
        """The other peasant, for a peasant."""
        if self.landlord is None or self.landlord == self.seat:
            return None
        return sum(range(SEATS)) - self.seat - self.landlord

    @property
    def unseen(self) -> Counts:
        """By rank, the cards that are neither in this hand nor played."""
        played = (r for _, move in self.plays if isinstance(move, Play) for r in move.ranks)
        seen = count_ranks((*self.hand, *played))
        return tuple(total - n for total, n in zip(DECK_COUNTS, seen, strict=True))

    @property
    def stake(self) -> Stake:
        """So far; a spring shows only once the hand is over."""
        if self.landlord is None:
            return Stake(self.highest_bid)
        made = [(seat, move.shape) for seat, move in self.plays if isinstance(move, Play)]
        by_landlord = sum(seat == self.landlord for seat, _ in made)
        landlord_won = not self.counts[self.landlord]
        return Stake(
            bid=self.highest_bid or 1,  # a deal without bidding is played for 1
            bombs=sum(shape is Shape.BOMB for _, shape in made),
            rocket=any(shape is Shape.ROCKET for _, shape in made),
            spring=landlord_won and by_landlord == len(made),
            anti_spring=self.to_act is None and not landlord_won and by_landlord == 1,
        )

    def legal_moves(self) -> tuple[Move, ...]:
        """The pass, where it is allowed, then the bids or plays."""
        if self.to_act != self.seat:
            return ()
        if self.landlord is None:
            return (PASS, *map(Bid, range(self.highest_bid + 1, HIGHEST_BID + 1)))
        plays = plays_from(count_ranks(self.hand), self.standing)
        return (PASS, *plays) if self.standing else plays

    def check(self, move: Move) -> None:
        if reason := self._refusal(move):
            raise IllegalMove(reason)

    def _refusal(self, move: Move) -> Reason | None:
        if not isinstance(move, Pass | Bid | Play):
            return Reason.NOT_A_MOVE
        if self.to_act != self.seat:
            return Reason.GAME_OVER if self.to_act is None else Reason.NOT_YOUR_TURN
        bidding = self.landlord is None
        if isinstance(move, Pass):
            return None if bidding or self.standing else Reason.LEADER_MUST_PLAY
        if isinstance(move, Bid):
            if not bidding:
                return Reason.BIDDING_OVER
            return None if move.value > self.highest_bid else Reason.BID_TOO_LOW
        if bidding:
            return Reason.STILL_BIDDING
        if any(move.ranks.count(rank) > self.hand.count(rank) for rank in move.ranks):
            return Reason.CARDS_NOT_HELD
        return move.refusal(self.standing) if self.standing else None
