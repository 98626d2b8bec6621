"""Wild cards (癞子): the four cards of one rank may stand in for others.

A move is a reading, which is a classic play, and the ranks in it that wild cards stand for.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, product

from core.doudizhu.cards import ACE, BLACK_JOKER, RANKS, RED_JOKER, TWO, Cards, Counts, count_ranks
from core.doudizhu.plays import (
    PATTERNS,
    ROCKET,
    Pattern,
    Play,
    Shape,
    kinds_against,
    spare_ranks,
)
from core.errors import IllegalMove, Reason
from core.seeds import Stream

Ranks = tuple[int, ...]


def draw(deck: Cards, label: str) -> int:
    """The wild rank of the deal with this label: any but a joker's."""
    lowest = deck[0].rank
    return lowest + Stream(f"{label}/wild").below(TWO + 1 - lowest)


def with_stand_ins(reading: Play, stand_ins: Ranks) -> Play:
    """Refuses a stand-in for a joker or a single spare, and a set or a pair of nothing else."""
    for rank in set(stand_ins):
        in_body = rank in range(reading.rank, reading.rank + reading.length)
        in_a_run = in_body and reading.length > 1
        has_a_real_card = stand_ins.count(rank) < reading.ranks.count(rank)
        if (
            rank >= BLACK_JOKER
            or not (in_a_run or has_a_real_card)
            or not (in_body or PATTERNS[reading.shape].spare_width == 2)
        ):
            raise IllegalMove(Reason.BAD_STAND_IN)
    return Play(reading.ranks, reading.shape, reading.rank, reading.length, stand_ins=stand_ins)


@lru_cache(maxsize=64)
def plays_from(
    hand: Counts, wild: int, standing: Play | None = None, thrifty: bool = False
) -> tuple[Play, ...]:
    """Every play in `hand` that tops `standing`, ordered by shape, length and rank.

    With `thrifty`, a wild card stands only for a card that the hand lacks.
    """
    kinds = kinds_against(standing)
    plays = [play for kind in kinds for play in _plays(hand, wild, *kind, thrifty)]
    if hand[BLACK_JOKER] and hand[RED_JOKER]:
        plays.append(ROCKET)
    return tuple(play for play in plays if standing is None or play.beats(standing, wild))


def readings(ranks: Iterable[int], wild: int) -> list[Play]:
    """The plays of exactly these cards: a bomb, then one with no stand-in, then the plainest."""
    cards = count_ranks(ranks)
    size = sum(cards)
    plays = [
        play
        for shape, length in kinds_against(None)
        if length * PATTERNS[shape].cards_per_rank == size
        for play in _plays(cards, wild, shape, length, thrifty=True)
    ]
    if cards == count_ranks(ROCKET.ranks):
        plays.append(ROCKET)
    shapes = list(Shape)
    return sorted(
        plays, key=lambda it: (not it.doubles, bool(it.stand_ins), shapes.index(it.shape), -it.rank)
    )


def _plays(hand: Counts, wild: int, shape: Shape, length: int, thrifty: bool) -> Iterator[Play]:
    pattern = PATTERNS[shape]
    if length * pattern.cards_per_rank > sum(hand):
        return
    for low in range(len(RANKS) if length == 1 else ACE + 2 - length):
        body = range(low, low + length)
        # In a body the wild rank is played as itself.
        free = hand[wild] - pattern.width * (wild in body)
        for in_body in _body_stand_ins(hand, wild, body, pattern.width, free, thrifty):
            rest = (*hand[:wild], free - len(in_body), *hand[wild + 1 :])
            for spares, in_spares in _spares(rest, wild, body, pattern, thrifty):
                ranks = sorted([*body] * pattern.width + [*spares] * pattern.spare_width)
                stand_ins = tuple(sorted(in_body + in_spares))
                yield Play(tuple(ranks), shape, low, length, stand_ins=stand_ins)


def _body_stand_ins(
    hand: Counts, wild: int, body: range, width: int, free: int, thrifty: bool
) -> list[Ranks]:
    """The ways to make up `body` with at most `free` stand-ins."""
    ways: list[Ranks] = [()] if free >= 0 else []
    for rank in body:
        if rank != wild and ways:
            lacking = max(width - hand[rank], 0)
            most = 0 if rank >= BLACK_JOKER else width - (len(body) == 1)  # a set has a real card
            numbers = range(lacking, (min(lacking, most) if thrifty else most) + 1)
            ways = [way + (rank,) * n for way in ways for n in numbers if len(way) + n <= free]
    return ways


def _spares(
    hand: Counts, wild: int, body: range, pattern: Pattern, thrifty: bool
) -> Iterator[tuple[Ranks, Ranks]]:
    """The ranks that may go with `body`, and those of them whose pair a stand-in completes."""
    if pattern.spare_width < 2 or not hand[wild]:
        yield from ((spares, ()) for spares in spare_ranks(hand, body, pattern))
        return
    # By rank, how many wild cards its pair may take.
    takes = {
        rank: [2] if rank == wild else [1] if held == 1 else [0] if thrifty else [0, 1]
        for rank, held in enumerate(hand[:BLACK_JOKER])
        if held and rank not in body
    }
    for spares in combinations(takes, pattern.spares * len(body)):
        for taken in product(*(takes[rank] for rank in spares)):
            if sum(taken) <= hand[wild]:
                yield spares, tuple(r for r, n in zip(spares, taken, strict=True) if n == 1)
