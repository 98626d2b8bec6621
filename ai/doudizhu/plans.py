"""The cheapest way to split a hand into plays, for any price on a play."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from core.doudizhu import DECK_COUNTS, RANKS, Counts, Play, Shape, View, count_ranks, plays_from

# Cards are packed into an integer, four bits a rank. The top bit of each rank is a guard:
# it survives a subtraction exactly when the rank had cards enough.
RANK_BITS = 4
GUARDS = int("8" * len(RANKS), 16)
_CARD = tuple(1 << RANK_BITS * rank for rank in range(len(RANKS)))
MOST_CARDS = 20
MANY_PLAYS = 100
MOST_VARIANTS = 4


def _pack(ranks: Iterable[int]) -> int:
    return sum(map(_CARD.__getitem__, ranks))


@lru_cache(maxsize=16)
def practical_plays(hand: Counts) -> tuple[Play, ...]:
    """The plays of a hand. Where hundreds differ only in spares, those with the loosest spares."""
    plays = plays_from(hand)
    if len(plays) <= MANY_PLAYS:
        return plays
    kept: list[Play] = []
    for _, variants in groupby(plays, kind_of):
        loosest = sorted(variants, key=lambda play: sum(hand[rank] for rank in set(play.ranks)))
        kept += loosest[:MOST_VARIANTS]
    return tuple(kept)


def playable(view: View) -> list[Play]:
    """The practical plays that the seat may make now."""
    standing, plays = view.standing, practical_plays(count_ranks(view.hand))
    return [play for play in plays if standing is None or play.beats(standing)]


def kind_of(play: Play) -> tuple[Shape, int, int]:
    """What is left of a play when its spares are ignored."""
    return play.shape, play.length, play.rank


class Planner:
    """Prices a hand, and any part of it, as the least that its plays can cost in all."""

    def __init__(self, hand: Counts, price: Callable[[Play], int], exact: bool = False) -> None:
        self._hand = sum(count * card for count, card in zip(hand, _CARD, strict=True))
        self._known = {0: 0}
        self._by_lowest_rank: list[list[tuple[int, int]]] = [[] for _ in RANKS]
        for play in plays_from(hand) if exact else practical_plays(hand):
            self._by_lowest_rank[play.ranks[0]].append((_pack(play.ranks), price(play)))

    def cost(self, without: Sequence[int] = ()) -> int:
        cards = self._hand - _pack(without)
        return self._known[cards] if cards in self._known else self._split(cards)

    def _split(self, cards: int) -> int:
        # The lowest card has to go in some play, so only those plays need trying.
        lowest = ((cards & -cards).bit_length() - 1) // RANK_BITS
        guarded, known, costs = cards | GUARDS, self._known, []
        for play, price in self._by_lowest_rank[lowest]:
            if (guarded - play) & GUARDS == GUARDS:
                rest = cards - play
                costs.append(price + (known[rest] if rest in known else self._split(rest)))
        known[cards] = best = min(costs)
        return best


def fewest_plays(counts: Sequence[int]) -> int:
    """The fewest plays that empty a hand, given as how many it holds of each of the 15 ranks.

    A bomb is not given up as a four with spares, since hardly any player would.
    """
    hand = tuple(counts)
    if len(hand) != len(RANKS) or sum(hand) > MOST_CARDS:
        raise ValueError(f"a hand is {len(RANKS)} counts adding up to {MOST_CARDS} at most")
    if not all(0 <= held <= most for held, most in zip(hand, DECK_COUNTS, strict=True)):
        raise ValueError("a hand holds up to four cards of a rank and one of each joker")
    fours = Shape.FOUR_WITH_SINGLES, Shape.FOUR_WITH_PAIRS
    return Planner(hand, lambda play: MOST_CARDS if play.shape in fours else 1, exact=True).cost()
