"""A game of Liar's Dice, played to the last cup."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from core.dice.moves import SEATS, Bid, Exact, Move
from core.dice.reveal import Cups, Reveal, Turn
from core.dice.rules import CLASSIC, HouseRules
from core.dice.view import View
from core.errors import IllegalMove, Reason
from core.protocols import check_seat
from core.seeds import Stream, bot_seed
from core.starts import Start, known_seats

PLACE_POINTS = {place: CLASSIC.place_points(place) for place in range(1, SEATS + 1)}
POINTS_PER_DIE = 20  # for each die that the winner still holds
FEWEST_SEATS_FOR_ONE_DIE_ROUND = 3


@dataclass(frozen=True, slots=True)
class Game:
    """The whole table, with every cup. Playing a move gives a new one."""

    seed: str
    cups: Cups
    to_act: int | None
    round: int = 1
    bids: tuple[Turn, ...] = ()
    out: tuple[int, ...] = ()  # the seats without dice, first out first
    moves: tuple[Move, ...] = ()
    reveal: Reveal | None = None  # set when the last move lifted the cups
    rules: HouseRules = CLASSIC
    one_die_round: bool = False  # whether this round is one
    had_one_die_round: tuple[int, ...] = ()  # the seats that will not get another
    later_throws: tuple[Cups, ...] = ()  # from round 2 on, where a game's text gives them
    past: tuple[Reveal, ...] = ()  # every reveal so far, oldest first
    position: str = field(default="", compare=False)  # as in `Start`

    @property
    def seats(self) -> int:
        return len(self.cups)

    @property
    def start(self) -> Start:
        return Start(str(self.rules), self.seed, 1, self.position)

    @property
    def known_seats(self) -> tuple[int, ...]:
        return known_seats(self.position, self.seats)

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.cups))

    @property
    def scores(self) -> tuple[int, ...]:
        """Points by seat: 0 until a seat's place is settled."""
        return tuple(self._score(seat) for seat in range(self.seats))

    @property
    def bot_seed(self) -> int:
        return bot_seed(self.seed, self.round, len(self.bids))

    def place(self, seat: int) -> int | None:
        """From 1 to the number of seats, or None while `seat` is still playing."""
        if seat in self.out:
            return self.seats - self.out.index(seat)
        return 1 if self.to_act is None else None

    def is_over_for(self, seat: int) -> bool:
        return self.place(seat) is not None

    def forfeit_score(self, seat: int) -> int:
        """The points of the lowest place still open."""
        if self.is_over_for(seat):
            return self._score(seat)
        return self.rules.place_points(self.seats - len(self.out))

    def view(self, seat: int) -> View:
        check_seat(seat, self.seats)
        cup = tuple(sorted(self.cups[seat]))
        return View(
            seat,
            cup,
            self.counts,
            self.bids,
            self.to_act,
            self.rules,
            self.one_die_round,
            self.past,
        )

    def play(self, move: Move) -> "Game":
        seat = self.to_act
        if seat is None:
            raise IllegalMove(Reason.GAME_OVER)
        self.view(seat).check(move)
        if not isinstance(move, Bid):
            return self._lift_cups(seat, move)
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
        return replace(self, seed=seed, cups=tuple(cups), later_throws=(), position="")

    def _lift_cups(self, caller: int, move: Move) -> "Game":
        exact = isinstance(move, Exact)
        reveal = Reveal(self.cups, self.bids, caller, exact, self.rules, self.one_die_round)
        loser, gainer = reveal.loser, reveal.gainer
        counts = [n - (seat == loser) + (seat == gainer) for seat, n in enumerate(self.counts)]
        opener = caller if loser is None else loser
        out = self.out if counts[opener] else (*self.out, opener)
        seats_in = self.seats - len(out)
        one_die_round = (
            self.rules.one_die_round
            and loser is not None
            and counts[loser] == 1
            and loser not in self.had_one_die_round
            and seats_in >= FEWEST_SEATS_FOR_ONE_DIE_ROUND
        )
        game = replace(
            self,
            bids=(),
            out=out,
            moves=(*self.moves, move),
            reveal=reveal,
            past=(*self.past, reveal),
            one_die_round=one_die_round,
            had_one_die_round=self.had_one_die_round + (opener,) * one_die_round,
        )
        if seats_in == 1:
            cups = tuple(cup[:count] for cup, count in zip(self.cups, counts, strict=True))
            return replace(game, cups=cups, to_act=None)
        return replace(
            game,
            cups=self._next_throw(counts),
            to_act=opener if counts[opener] else next_seat(counts, opener),
            round=self.round + 1,
        )

    def _next_throw(self, counts: list[int]) -> Cups:
        """As it was given, unless play has taken another course."""
        for given in self.later_throws[self.round - 1 : self.round]:
            if list(map(len, given)) == counts:
                return given
        return throw(self.seed, self.round + 1, counts)

    def _score(self, seat: int) -> int:
        place = self.place(seat)
        if place is None:
            return 0
        return self.rules.place_points(place) + POINTS_PER_DIE * len(self.cups[seat])


def next_seat(counts: Sequence[int], seat: int) -> int:
    """The first seat after `seat` that still has dice."""
    seats = len(counts)
    return next(s % seats for s in range(seat + 1, seat + 1 + seats) if counts[s % seats])


def throw(seed: str, round: int, counts: Sequence[int]) -> Cups:
    """Each cup has a stream of its own, so earlier play never shifts a later throw."""
    streams = (Stream(f"dice/{seed}/{round}/{seat}") for seat in range(len(counts)))
    return tuple(
        tuple(stream.below(6) + 1 for _ in range(count))
        for stream, count in zip(streams, counts, strict=True)
    )


def new_game(seed: str, rules: HouseRules = CLASSIC) -> Game:
    rules = HouseRules.given(rules)
    opener = Stream(f"dice/{seed}/opener").below(rules.seats)
    return Game(seed, throw(seed, 1, [rules.dice] * rules.seats), opener, rules=rules)
