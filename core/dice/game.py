"""A game of Liar's Dice, played to the last cup."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from core.dice.moves import CALL, DICE_PER_CUP, SEATS, Bid, Move, count_matching
from core.dice.view import Turn, View
from core.errors import IllegalMove, Reason
from core.protocols import check_seat
from core.seeds import Stream, bot_seed
from core.text import tidy

PLACE_POINTS = {1: 300, 2: 200, 3: 100, 4: 0}
POINTS_PER_DIE = 20  # for each die that the winner still holds

Cups: TypeAlias = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class Reveal:
    """A call: the cups as they were lifted, and who paid for it."""

    cups: Cups
    bids: tuple[Turn, ...]
    caller: int

    @property
    def bid(self) -> Bid:
        return self.bids[-1].bid

    @property
    def bidder(self) -> int:
        return self.bids[-1].seat

    @property
    def found(self) -> int:
        return sum(count_matching(cup, self.bid.face) for cup in self.cups)

    @property
    def loser(self) -> int:
        return self.caller if self.found >= self.bid.quantity else self.bidder


@dataclass(frozen=True, slots=True)
class Game:
    seed: str
    cups: Cups
    to_act: int | None
    round: int = 1
    bids: tuple[Turn, ...] = ()
    out: tuple[int, ...] = ()  # the seats without dice, first out first
    moves: tuple[Move, ...] = ()
    reveal: Reveal | None = None  # set when the last move was a call

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.cups))

    @property
    def scores(self) -> tuple[int, ...]:
        """Points by seat: 0 until a seat's place is settled."""
        return tuple(self._score(seat) for seat in range(SEATS))

    @property
    def bot_seed(self) -> int:
        return bot_seed(self.seed, self.round, len(self.bids))

    def place(self, seat: int) -> int | None:
        """From 1 to 4, or None while `seat` is still playing."""
        if seat in self.out:
            return SEATS - self.out.index(seat)
        return 1 if self.to_act is None else None

    def is_over_for(self, seat: int) -> bool:
        return self.place(seat) is not None

    def forfeit_score(self, seat: int) -> int:
        """The points of the lowest place still open."""
        return self._score(seat) if self.is_over_for(seat) else PLACE_POINTS[SEATS - len(self.out)]

    def view(self, seat: int) -> View:
        check_seat(seat, SEATS)
        return View(seat, tuple(sorted(self.cups[seat])), self.counts, self.bids, self.to_act)

    def play(self, move: Move) -> "Game":
        seat = self.to_act
        if seat is None:
            raise IllegalMove(Reason.GAME_OVER)
        self.view(seat).check(move)
        if not isinstance(move, Bid):
            return self._call(seat)
        return replace(
            self,
            to_act=next_seat(self.counts, seat),
            bids=(*self.bids, Turn(seat, move)),
            moves=(*self.moves, move),
            reveal=None,
        )

    def reshuffled(self, seat: int, seed: str) -> "Game":
        cups = list(throw(seed, self.round, self.counts))
        cups[seat] = self.cups[seat]
        return replace(self, seed=seed, cups=tuple(cups))

    def _call(self, caller: int) -> "Game":
        reveal = Reveal(self.cups, self.bids, caller)
        loser = reveal.loser
        counts = [count - (seat == loser) for seat, count in enumerate(self.counts)]
        out = self.out if counts[loser] else (*self.out, loser)
        moves = (*self.moves, CALL)
        if len(out) == SEATS - 1:
            cups = tuple(cup[:count] for cup, count in zip(self.cups, counts, strict=True))
            return Game(self.seed, cups, None, self.round, (), out, moves, reveal)
        opener = loser if counts[loser] else next_seat(counts, loser)
        cups = throw(self.seed, self.round + 1, counts)
        return Game(self.seed, cups, opener, self.round + 1, (), out, moves, reveal)

    def _score(self, seat: int) -> int:
        place = self.place(seat)
        return PLACE_POINTS[place] + POINTS_PER_DIE * len(self.cups[seat]) if place else 0


def next_seat(counts: Sequence[int], seat: int) -> int:
    """The first seat after `seat` that still has dice."""
    return next(s % SEATS for s in range(seat + 1, seat + 1 + SEATS) if counts[s % SEATS])


def throw(seed: str, round: int, counts: Sequence[int]) -> Cups:
    """Each cup has a stream of its own, so earlier play never shifts a later throw."""
    streams = (Stream(f"dice/{seed}/{round}/{seat}") for seat in range(SEATS))
    return tuple(
        tuple(stream.below(6) + 1 for _ in range(count))
        for stream, count in zip(streams, counts, strict=True)
    )


def new_game(seed: str) -> Game:
    opener = Stream(f"dice/{seed}/opener").below(SEATS)
    return Game(seed, throw(seed, 1, [DICE_PER_CUP] * SEATS), opener)


def from_throw(cups: Sequence[str], opener: int = 0, *, seed: str = "") -> Game:
    """A game from given cups, such as `["11345", "226", "", "4"]`. `seed` throws later rounds.

    Seats that start empty take the last places, the lowest seat last of all.
    """
    if len(cups) != SEATS:
        raise ValueError(f"a table has {SEATS} cups, not {len(cups)}")
    check_seat(opener, SEATS)
    thrown = tuple(map(_read_cup, cups))
    out = tuple(seat for seat, cup in enumerate(thrown) if not cup)
    if len(out) > SEATS - 2:
        raise ValueError("at least two cups must hold dice")
    if opener in out:
        raise ValueError("the opener's cup is empty")
    return Game(seed, thrown, opener, out=out)


def _read_cup(text: str) -> tuple[int, ...]:
    digits = tidy(text).replace(" ", "")
    if len(digits) > DICE_PER_CUP or not set(digits) <= set("123456"):
        raise ValueError(f"a cup is up to {DICE_PER_CUP} digits from 1 to 6, not {text!r}")
    return tuple(map(int, digits))
