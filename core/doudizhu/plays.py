"""The 14 shapes: listing the plays that a hand holds, and naming a set of cards."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from core.doudizhu.cards import (
    ACE,
    BLACK_JOKER,
    DECK_COUNTS,
    RANKS,
    RED_JOKER,
    Counts,
    count_ranks,
)
from core.errors import IllegalMove, Reason


class Shape(Enum):
    SINGLE = "single"
    PAIR = "pair"
    TRIPLET = "triplet"
    TRIPLET_WITH_SINGLE = "triplet_with_single"
    TRIPLET_WITH_PAIR = "triplet_with_pair"
    STRAIGHT = "straight"
    PAIR_RUN = "pair_run"
    AIRPLANE = "airplane"
    AIRPLANE_WITH_SINGLES = "airplane_with_singles"
    AIRPLANE_WITH_PAIRS = "airplane_with_pairs"
    FOUR_WITH_SINGLES = "four_with_singles"
    FOUR_WITH_PAIRS = "four_with_pairs"
    BOMB = "bomb"
    ROCKET = "rocket"


class Bomb(IntEnum):
    """From low to high. The classic game has only hard bombs and the rocket."""

    SOFT = auto()  # with stand-ins
    HARD = auto()
    WILD = auto()  # the four wild cards
    ROCKET = auto()


STAR = "*"  # follows a rank that a wild card stands for


@dataclass(frozen=True, slots=True)
class Play:
    """Cards laid down together: a body of `length` consecutive ranks from `rank` up, and spares."""

    ranks: tuple[int, ...]  # what every card counts as, low to high
    shape: Shape = field(compare=False)
    rank: int = field(compare=False)
    length: int = field(compare=False)
    suits: str = field(default="", compare=False)  # as picked, for display; jokers have none
    stand_ins: tuple[int, ...] = ()  # those of `ranks` that wild cards stand for, low to high

    def __str__(self) -> str:
        return "".join(RANKS[rank] + STAR * stands_in for rank, stands_in in self._marked())

    def cards(self, wild: int | None) -> tuple[int, ...]:
        """The ranks of the cards that leave the hand, in step with `ranks`."""
        if wild is None or not self.stand_ins:
            return self.ranks
        return tuple(wild if stands_in else rank for rank, stands_in in self._marked())

    @property
    def doubles(self) -> bool:
        """Whether this is a bomb or the rocket."""
        return self.shape in (Shape.BOMB, Shape.ROCKET)

    def bomb_kind(self, wild: int | None = None) -> Bomb | None:
        if self.shape is not Shape.BOMB:
            return Bomb.ROCKET if self.shape is Shape.ROCKET else None
        return Bomb.SOFT if self.stand_ins else Bomb.WILD if self.rank == wild else Bomb.HARD

    def beats(self, other: "Play", wild: int | None = None) -> bool:
        return self.refusal(other, wild) is None

    def refusal(self, standing: "Play", wild: int | None = None) -> Reason | None:
        """Why this does not top `standing`, or None if it does."""
        if kind := self.bomb_kind(wild):
            other = standing.bomb_kind(wild) or 0
            return None if (kind, self.rank) > (other, standing.rank) else Reason.TOO_LOW
        if self.shape is not standing.shape:
            return Reason.WRONG_SHAPE
        if self.length != standing.length:
            return Reason.WRONG_LENGTH
        return None if self.rank > standing.rank else Reason.TOO_LOW

    def _marked(self) -> list[tuple[int, bool]]:
        """Each rank, and whether a wild card stands for it. A rank's real cards come first."""
        return [
            (rank, self.ranks[at:].count(rank) <= self.stand_ins.count(rank))
            for at, rank in enumerate(self.ranks)
        ]


ROCKET = Play((BLACK_JOKER, RED_JOKER), Shape.ROCKET, BLACK_JOKER, 1)


class Pattern(NamedTuple):
    width: int  # cards of each rank in the body
    lengths: range  # up to what 20 cards allow
    spares: int = 0  # for each rank in the body
    spare_width: int = 0

    @property
    def cards_per_rank(self) -> int:
        return self.width + self.spares * self.spare_width


_ONE = range(1, 2)
PATTERNS = {
    Shape.SINGLE: Pattern(1, _ONE),
    Shape.PAIR: Pattern(2, _ONE),
    Shape.TRIPLET: Pattern(3, _ONE),
    Shape.TRIPLET_WITH_SINGLE: Pattern(3, _ONE, spares=1, spare_width=1),
    Shape.TRIPLET_WITH_PAIR: Pattern(3, _ONE, spares=1, spare_width=2),
    Shape.STRAIGHT: Pattern(1, range(5, 13)),
    Shape.PAIR_RUN: Pattern(2, range(3, 11)),
    Shape.AIRPLANE: Pattern(3, range(2, 7)),
    Shape.AIRPLANE_WITH_SINGLES: Pattern(3, range(2, 6), spares=1, spare_width=1),
    Shape.AIRPLANE_WITH_PAIRS: Pattern(3, range(2, 5), spares=1, spare_width=2),
    Shape.FOUR_WITH_SINGLES: Pattern(4, _ONE, spares=2, spare_width=1),
    Shape.FOUR_WITH_PAIRS: Pattern(4, _ONE, spares=2, spare_width=2),
    Shape.BOMB: Pattern(4, _ONE),
}


@lru_cache(maxsize=512)
def plays_from(hand: Counts, standing: Play | None = None) -> tuple[Play, ...]:
    """Every play in `hand` that tops `standing`, ordered by shape, length, rank and spares."""
    plays = [play for kind in kinds_against(standing) for play in _plays(hand, *kind)]
    if hand[BLACK_JOKER] and hand[RED_JOKER]:
        plays.append(ROCKET)
    return tuple(play for play in plays if standing is None or play.beats(standing))


def kinds_against(standing: Play | None) -> list[tuple[Shape, int]]:
    """The shapes and lengths that may be played on `standing`, but for the rocket."""
    if standing is None:
        return [(shape, n) for shape, pattern in PATTERNS.items() for n in pattern.lengths]
    return [(standing.shape, standing.length)] * (not standing.doubles) + [(Shape.BOMB, 1)]


@lru_cache(maxsize=2048)
def play_of(ranks: tuple[int, ...]) -> Play:
    """The one reading of `ranks`, given from low to high."""
    if ranks == ROCKET.ranks:
        return ROCKET
    cards = count_ranks(ranks)
    if all(count <= most for count, most in zip(cards, DECK_COUNTS, strict=True)):
        for shape, pattern in PATTERNS.items():
            length, left_over = divmod(len(ranks), pattern.cards_per_rank)
            if not left_over and length in pattern.lengths:
                for play in _plays(cards, shape, length):
                    return play
    raise IllegalMove(Reason.NOT_A_SHAPE)


def _plays(hand: Counts, shape: Shape, length: int) -> Iterator[Play]:
    pattern = PATTERNS[shape]
    run = 0
    for top in range(len(RANKS) if length == 1 else ACE + 1):
        run = run + 1 if hand[top] >= pattern.width else 0
        if run >= length:
            body = range(top - length + 1, top + 1)
            for spares in spare_ranks(hand, body, pattern):
                ranks = sorted([*body] * pattern.width + [*spares] * pattern.spare_width)
                yield Play(tuple(ranks), shape, body[0], length)


def spare_ranks(hand: Counts, body: range, pattern: Pattern) -> Iterator[tuple[int, ...]]:
    """The ranks that may go with `body`, by the house rules."""
    wanted = pattern.spares * len(body)
    if not wanted:
        yield ()
        return
    free = [r for r, count in enumerate(hand) if count >= pattern.spare_width and r not in body]
    if pattern.spare_width == 2:
        yield from combinations(free, wanted)
        return
    # Never four of a rank, nor three that would lengthen the airplane.
    neighbours = (body[0] - 1, body[-1] + 1)
    most = {r: min(hand[r], 2 if r in neighbours and r <= ACE else 3) for r in free}
    for spares in combinations_with_replacement(free, wanted):
        if spares[-2:] != ROCKET.ranks and all(spares.count(r) <= most[r] for r in spares):
            yield spares
