"""What one seat knows: its own ranks and what the whole table sees."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from core.doudizhu.cards import DECK_COUNTS, Counts, count_ranks
from core.doudizhu.moves import (
    CLAIM,
    DOUBLE,
    GRAB,
    HIGHEST_BID,
    PASS,
    Bid,
    Declaration,
    Move,
    Pass,
)
from core.doudizhu.plays import Play, play_of, plays_from
from core.doudizhu.rules import CLASSIC, SEATS, HouseRules
from core.doudizhu.stake import Stake
from core.doudizhu.variants import two_players, wild_cards
from core.errors import IllegalMove, Reason

Phase: TypeAlias = Literal["bidding", "doubling", "playing"]


class Turn(NamedTuple):
    seat: int
    move: Move


class Ending(NamedTuple):
    """What is special to a game that began from a position."""

    out_of_play: tuple[int, ...]  # ranks, low to high
    given_turns: int  # how many of `plays` came with it: a standing play, and any pass since


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know."""

    seat: int
    hand: tuple[int, ...]  # ranks, low to high
    counts: tuple[int, ...]  # cards by seat
    bids: tuple[Turn, ...]  # of this deal, passes included
    landlord: int | None  # None during the bidding
    extra: tuple[int, ...]  # empty until the cards are shown, and in an ending
    plays: tuple[Turn, ...]  # passes included
    to_act: int | None
    rules: HouseRules = CLASSIC
    doubles: tuple[Turn, ...] = ()  # passes included
    ending: Ending | None = None
    wild: int | None = None  # the wild rank, once the landlord is settled

    @property
    def seats(self) -> int:
        return len(self.counts)

    @property
    def is_open_ending(self) -> bool:
        """An ending of two seats, where every unseen card is in the other hand."""
        return self.seats < self.rules.seats

    @property
    def phase(self) -> Phase:
        if self.landlord is None:
            return "bidding"
        return "doubling" if self.rules.doubling and len(self.doubles) < self.seats else "playing"

    @property
    def highest_bid(self) -> int:
        return max((move.value for _, move in self.bids if isinstance(move, Bid)), default=0)

    @property
    def claimer(self) -> int | None:
        return next((seat for seat, move in self.bids if move is CLAIM), None)

    @property
    def grabs(self) -> int:
        return sum(move is GRAB for _, move in self.bids)

    @property
    def allowance(self) -> int:
        """A peasant wins on being left with so many cards or fewer."""
        return self.grabs if self.rules.seats == 2 else 0

    def allowance_of(self, seat: int) -> int:
        return 0 if self.landlord in (None, seat) else self.allowance

    def cards_to_go(self, seat: int) -> int:
        """How many cards `seat` must still play to win."""
        return max(self.counts[seat] - self.allowance_of(seat), 0)

    @property
    def standing(self) -> Play | None:
        """The play to top, or None when the table is clear."""
        return next((move for _, move in self._last_lap if isinstance(move, Play)), None)

    @property
    def standing_seat(self) -> int | None:
        return next((seat for seat, move in self._last_lap if isinstance(move, Play)), None)

    @property
    def partner(self) -> int | None:
        """The other peasant, for a peasant who has one."""
        if self.landlord is None or self.landlord == self.seat or self.seats < SEATS:
            return None
        return sum(range(SEATS)) - self.seat - self.landlord

    @property
    def out_of_play(self) -> tuple[int, ...]:
        """The ranks that an ending or a shorter deck leaves out, low to high."""
        if self.rules.seats == 2:
            return two_players.LEFT_OUT
        return self.ending.out_of_play if self.ending else ()

    @property
    def unseen(self) -> Counts:
        """By rank, the cards that are not in this hand, played or out of play."""
        plays = (move for _, move in self.plays if isinstance(move, Play))
        played = (rank for play in plays for rank in play.cards(self.wild))
        seen = count_ranks((*self.hand, *played, *self.out_of_play))
        return tuple(total - n for total, n in zip(DECK_COUNTS, seen, strict=True))

    @property
    def stake(self) -> Stake:
        """So far; a spring shows only once the hand is over."""
        if self.landlord is None:
            return Stake(self.highest_bid if self.claimer is None else 1, grabs=self.grabs)
        turns = self.plays[self.ending.given_turns :] if self.ending else self.plays
        made = [(seat, move) for seat, move in turns if isinstance(move, Play)]
        by_landlord = sum(seat == self.landlord for seat, _ in made)
        landlord_won = not self.counts[self.landlord]
        may_spring = self.to_act is None and self.ending is None
        return Stake(
            bid=self.highest_bid or 1,  # a claim, or a deal without bidding, is played for 1
            spring=may_spring and landlord_won and by_landlord == len(made),
            anti_spring=may_spring and not landlord_won and by_landlord == 1,
            grabs=self.grabs,
            doubled=tuple(seat for seat, move in self.doubles if move is DOUBLE),
            wild=self.rules.wild,
        ).with_bombs((play for _, play in made), self.wild)

    def legal_moves(self) -> tuple[Move, ...]:
        """The pass, where it is allowed, then the bids, the declaration or the plays."""
        if self.to_act != self.seat:
            return ()
        if self.phase == "playing":
            plays = self.plays_from(self.hand, self.standing)
            return (PASS, *plays) if self.standing else plays
        if self.phase == "doubling":
            return PASS, DOUBLE
        if self.rules.bidding == "grab":
            return PASS, CLAIM if self.claimer is None else GRAB
        return (PASS, *map(Bid, range(self.highest_bid + 1, HIGHEST_BID + 1)))

    def plays_from(self, ranks: Iterable[int], standing: Play | None = None) -> tuple[Play, ...]:
        """Every play within these cards that tops `standing`."""
        if self.wild is None:
            return plays_from(count_ranks(ranks), standing)
        return wild_cards.plays_from(count_ranks(ranks), self.wild, standing)

    def readings(self, ranks: Iterable[int]) -> list[Play]:
        """The plays of exactly these cards that top the table, the likeliest first."""
        standing, plays = self.standing, readings(ranks, self.wild)
        return [play for play in plays if standing is None or play.beats(standing, self.wild)]

    def check(self, move: Move) -> None:
        if reason := self._refusal(move):
            raise IllegalMove(reason)

    @property
    def _last_lap(self) -> tuple[Turn, ...]:
        """The other seats' latest turns, latest first."""
        return self.plays[: -len(self.counts) : -1]

    def _refusal(self, move: Move) -> Reason | None:
        if not isinstance(move, Pass | Bid | Declaration | Play):
            return Reason.NOT_A_MOVE
        if self.to_act != self.seat:
            return Reason.GAME_OVER if self.to_act is None else Reason.NOT_YOUR_TURN
        if isinstance(move, Pass):
            return None if self.phase != "playing" or self.standing else Reason.LEADER_MUST_PLAY
        if isinstance(move, Play):
            return self._play_refusal(move)
        return self._double_refusal() if move is DOUBLE else self._bid_refusal(move)

    def _bid_refusal(self, move: Bid | Declaration) -> Reason | None:
        if isinstance(move, Bid) != (self.rules.bidding == "points"):
            return Reason.NOT_IN_THESE_RULES
        if self.phase != "bidding":
            return Reason.BIDDING_OVER
        if isinstance(move, Bid):
            return None if move.value > self.highest_bid else Reason.BID_TOO_LOW
        if self.claimer is None:
            return None if move is CLAIM else Reason.NOTHING_TO_GRAB
        return None if move is GRAB else Reason.ALREADY_CLAIMED

    def _double_refusal(self) -> Reason | None:
        if not self.rules.doubling:
            return Reason.NOT_IN_THESE_RULES
        return {"bidding": Reason.STILL_BIDDING, "playing": Reason.DOUBLING_OVER}.get(self.phase)

    def _play_refusal(self, play: Play) -> Reason | None:
        if self.phase != "playing":
            return Reason.STILL_BIDDING if self.phase == "bidding" else Reason.STILL_DOUBLING
        if play.stand_ins and self.wild is None:
            return Reason.NOT_IN_THESE_RULES
        if self.wild in play.stand_ins:  # as its own rank, a wild card is no stand-in
            return Reason.BAD_STAND_IN
        cards = play.cards(self.wild)
        if any(cards.count(rank) > self.hand.count(rank) for rank in cards):
            return Reason.CARDS_NOT_HELD
        return play.refusal(self.standing, self.wild) if self.standing else None


def readings(ranks: Iterable[int], wild: int | None = None) -> list[Play]:
    """The plays of exactly these cards, the likeliest first. Only wild cards make it several."""
    if wild is not None:
        return wild_cards.readings(ranks, wild)
    with suppress(IllegalMove):
        return [play_of(tuple(sorted(ranks)))]
    return []
