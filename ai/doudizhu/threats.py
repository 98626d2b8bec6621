"""What another seat may hold, going by the cards not yet seen."""

from functools import lru_cache
from math import comb

from core.doudizhu import (
    ACE,
    BLACK_JOKER,
    RANKS,
    RED_JOKER,
    Counts,
    Play,
    Shape,
    View,
    count_ranks,
)
from core.doudizhu.cards import ranks_of
from core.doudizhu.plays import PATTERNS

SURE = 1 << 12  # a chance of one. Chances round up, so that 0 means impossible.
BOMB_CARDS = 4
LAST_PAIR_ODDS = 6  # two last cards are a pair this many times oftener than two at random
SPENDS_WILD = 30  # percent of the time that a wild card is spent to make up a set
NOTHING: Counts = (0,) * len(RANKS)


class Holding:
    """A hand of `size` cards: the `known` ones, and the rest drawn from `pool`."""

    def __init__(
        self,
        size: int,
        pool: Counts,
        known: Counts = NOTHING,
        wild: int | None = None,
        allowance: int = 0,
    ) -> None:
        self.size, self._allowance = size, allowance
        odds = _draw_odds(sum(pool), size - sum(known))
        # By width and rank, the chance of holding that many cards of the rank.
        self._holds = [
            [SURE if k >= width else odds[n][width - k] for n, k in zip(pool, known, strict=True)]
            for width in range(BOMB_CARDS + 1)
        ]
        self._sets = self._holds if wild is None else _with_stand_ins(self._holds, wild)
        jokers = self._holds[1][BLACK_JOKER], self._holds[1][RED_JOKER]
        self._rocket = _both(*jokers) if size > 1 else 0

    def answers(self, play: Play) -> list[int]:
        """For each higher play of the same shape, the chance that it is held. Spares aside."""
        if play.doubles or len(play.ranks) > self.size:
            return []
        width = PATTERNS[play.shape].width
        if play.length == 1:
            return self._sets[width][play.rank + 1 :]
        holds, chances = self._holds[width], []
        for low in range(play.rank + 1, ACE + 2 - play.length):
            chance = SURE
            for held in holds[low : low + play.length]:
                chance = _both(chance, held)
            chances.append(chance)
        return chances

    def bombs(self, play: Play) -> list[int]:
        """For each hard bomb or rocket that tops `play`, the chance that it is held."""
        if play.shape is Shape.ROCKET:
            return []
        return [*self._holds[BOMB_CARDS][play.rank + 1 if play.doubles else 0 :], self._rocket]

    def may_top(self, play: Play) -> bool:
        return any(self.answers(play)) or any(self.bombs(play))

    def goes_out_on(self, play: Play) -> int:
        """The chance that it tops `play` with the same shape, and so wins."""
        if not 0 <= (left := self.size - len(play.ranks)) <= self._allowance:
            return 0
        if left:
            return SURE - none_of(self.answers(play))
        kept = LAST_PAIR_ODDS if play.shape is Shape.PAIR else 1
        return min(kept * sum(self.answers(play)), SURE)


def holdings(view: View) -> dict[int, Holding]:
    """The other seats, given every card played and the landlord's three shown cards."""
    shown = shown_cards(view)
    pool = _minus(view.unseen, shown)
    return {
        seat: _holding(view, seat, pool, shown if seat == view.landlord else NOTHING)
        for seat in range(view.seats)
        if seat != view.seat
    }


def holdings_without_counting(view: View) -> dict[int, Holding]:
    """The other seats, to someone who forgets what has been played."""
    pool = _minus(count_ranks(ranks_of(view.rules.deck)), count_ranks(view.hand))
    return {seat: _holding(view, seat, pool) for seat in range(view.seats) if seat != view.seat}


def _holding(view: View, seat: int, pool: Counts, known: Counts = NOTHING) -> Holding:
    return Holding(view.counts[seat], pool, known, view.wild, view.allowance_of(seat))


def shown_cards(view: View) -> Counts:
    """The extra cards that a peasant knows the landlord to hold still."""
    shown = [0] * len(RANKS)
    if view.seat != view.landlord:
        for rank in view.extra:
            shown[rank] += 1
        for seat, move in view.plays:
            if seat == view.landlord and isinstance(move, Play):
                for rank in move.cards(view.wild):
                    shown[rank] -= shown[rank] > 0
    return tuple(shown)


def none_of(chances: list[int], willing: int = 100) -> int:
    """The chance that none comes about, if each held answer is played `willing`% of the time."""
    none = SURE
    for chance in chances:
        if chance:
            none = none * (100 * SURE - chance * willing) // (100 * SURE)
    return none


def _with_stand_ins(holds: list[list[int]], wild: int) -> list[list[int]]:
    """`holds`, with the sets that wild cards would make up."""
    sets = [[*by_rank] for by_rank in holds]
    for width in range(2, BOMB_CARDS + 1):
        for rank in range(BLACK_JOKER):
            for real in range(1, width) if rank != wild else ():
                just_so_many = holds[real][rank] - holds[real + 1][rank]
                made_up = _both(just_so_many, holds[width - real][wild])
                sets[width][rank] += _both(made_up, SPENDS_WILD * SURE // 100)
    return sets


def _minus(cards: Counts, gone: Counts) -> Counts:
    return tuple(n - less for n, less in zip(cards, gone, strict=True))


def _both(a: int, b: int) -> int:
    return -(-a * b // SURE)


@lru_cache(maxsize=1024)
def _draw_odds(pool: int, drawn: int) -> list[list[int]]:
    """By a rank's copies in the pool and by a number, the chance to draw at least that many."""

    def at_least(copies: int, wanted: int) -> int:
        if copies > pool:
            return 0
        got = range(wanted, min(copies, drawn) + 1)
        ways = sum(comb(copies, n) * comb(pool - copies, drawn - n) for n in got)
        return -(-SURE * ways // comb(pool, drawn))

    numbers = range(BOMB_CARDS + 1)
    return [[at_least(copies, wanted) for wanted in numbers] for copies in numbers]
