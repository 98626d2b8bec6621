"""What another seat may hold, going by the cards not yet seen."""

from functools import lru_cache
from math import comb

from core.doudizhu import (
    ACE,
    BLACK_JOKER,
    DECK_COUNTS,
    RANKS,
    RED_JOKER,
    Counts,
    Play,
    Shape,
    View,
    count_ranks,
)
from core.doudizhu.plays import PATTERNS

SURE = 1 << 12  # a chance of one. Chances round up, so that 0 means impossible.
BOMB_CARDS = 4
LAST_PAIR_ODDS = 6  # two last cards are a pair this many times oftener than two at random
NOTHING: Counts = (0,) * len(RANKS)


class Holding:
    """A hand of `size` cards: the `known` ones, and the rest drawn from `pool`."""

    def __init__(self, size: int, pool: Counts, known: Counts = NOTHING) -> None:
        self.size = size
        odds = _draw_odds(sum(pool), size - sum(known))
        # By width and rank, the chance of holding that many cards of the rank.
        self._holds = [
            [SURE if k >= width else odds[n][width - k] for n, k in zip(pool, known, strict=True)]
            for width in range(BOMB_CARDS + 1)
        ]
        jokers = self._holds[1][BLACK_JOKER], self._holds[1][RED_JOKER]
        self._rocket = _both(*jokers) if size > 1 else 0

    def answers(self, play: Play) -> list[int]:
        """For each higher play of the same shape, the chance that it is held. Spares aside."""
        if play.doubles or len(play.ranks) > self.size:
            return []
        holds = self._holds[PATTERNS[play.shape].width]
        if play.length == 1:
            return holds[play.rank + 1 :]
        chances = []
        for low in range(play.rank + 1, ACE + 2 - play.length):
            chance = SURE
            for held in holds[low : low + play.length]:
                chance = _both(chance, held)
            chances.append(chance)
        return chances

    def bombs(self, play: Play) -> list[int]:
        """For each bomb or rocket that tops `play`, the chance that it is held."""
        if play.shape is Shape.ROCKET:
            return []
        return [*self._holds[BOMB_CARDS][play.rank + 1 if play.doubles else 0 :], self._rocket]

    def may_top(self, play: Play) -> bool:
        return any(self.answers(play)) or any(self.bombs(play))

    def goes_out_on(self, play: Play) -> int:
        """The chance that the whole hand is one play of this shape, and tops this one."""
        if len(play.ranks) != self.size:
            return 0
        kept = LAST_PAIR_ODDS if play.shape is Shape.PAIR else 1
        return min(kept * sum(self.answers(play)), SURE)


def holdings(view: View) -> dict[int, Holding]:
    """The other seats, given every card played and the landlord's three shown cards."""
    shown = shown_cards(view)
    pool = _minus(view.unseen, shown)
    return {
        seat: Holding(size, pool, shown if seat == view.landlord else NOTHING)
        for seat, size in enumerate(view.counts)
        if seat != view.seat
    }


def holdings_without_counting(view: View) -> dict[int, Holding]:
    """The other seats, to someone who forgets what has been played."""
    pool = _minus(DECK_COUNTS, count_ranks(view.hand))
    return {seat: Holding(size, pool) for seat, size in enumerate(view.counts) if seat != view.seat}


def shown_cards(view: View) -> Counts:
    """The extra cards that a peasant knows the landlord to hold still."""
    shown = [0] * len(RANKS)
    if view.seat != view.landlord:
        for rank in view.extra:
            shown[rank] += 1
        for seat, move in view.plays:
            if seat == view.landlord and isinstance(move, Play):
                for rank in move.ranks:
                    shown[rank] -= shown[rank] > 0
    return tuple(shown)


def none_of(chances: list[int], willing: int = 100) -> int:
    """The chance that none comes about, if each held answer is played `willing`% of the time."""
    none = SURE
    for chance in chances:
        if chance:
            none = none * (100 * SURE - chance * willing) // (100 * SURE)
    return none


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
