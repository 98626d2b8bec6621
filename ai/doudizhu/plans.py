"""The cheapest way to split a hand into plays, for any price on a play."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from core.doudizhu import DECK_COUNTS, RANKS, Counts, Play, Shape, View, count_ranks, plays_from
from core.doudizhu.variants import wild_cards

# Cards are packed into an integer, four bits a rank. The top bit of each rank is a guard:
# it survives a subtraction exactly when the rank had cards enough.
# Above the ranks are two more places: for the wild cards, and for a peasant's allowance.
RANK_BITS = 4
_PLACES = len(RANKS) + 2
GUARDS = int("8" * _PLACES, 16)
*_CARD, _WILD_CARD, _ALLOWED = (1 << RANK_BITS * place for place in range(_PLACES))
MOST_CARDS = 20
MANY_PLAYS = 100
MOST_VARIANTS = 4


@lru_cache(maxsize=16)
def practical_plays(hand: Counts, wild: int | None = None) -> tuple[Play, ...]:
    """The plays of a hand. Where hundreds differ only in spares, those with the loosest spares."""
    plays = plays_from(hand) if wild is None else _useful_readings(hand, wild)
    if len(plays) <= MANY_PLAYS:
        return plays

    def spent(play: Play) -> tuple[int, int]:
        cards = play.cards(wild)
        return sum(rank == wild for rank in cards), sum(hand[rank] for rank in set(cards))

    kept: list[Play] = []
    for _, variants in groupby(plays, kind_of):
        kept += sorted(variants, key=spent)[:MOST_VARIANTS]
    return tuple(kept)


def _useful_readings(hand: Counts, wild: int) -> tuple[Play, ...]:
    """No stand-in for a card that is held, and of the same cards in one shape only the highest."""
    plays = wild_cards.plays_from(hand, wild, thrifty=True)
    highest = {(play.shape, *sorted(play.cards(wild))): play for play in plays}
    useful = set(highest.values())
    return tuple(play for play in plays if play in useful)


def playable(view: View) -> list[Play]:
    """The practical plays that the seat may make now."""
    standing, plays = view.standing, practical_plays(count_ranks(view.hand), view.wild)
    return [play for play in plays if standing is None or play.beats(standing, view.wild)]


def kind_of(play: Play) -> tuple[Shape, int, int]:
    """What is left of a play when its spares are ignored."""
    return play.shape, play.length, play.rank


class Planner:
    """Prices a hand, and any part of it, as the least that its plays can cost in all.

    As many cards as the `allowance` may stay unplayed, and cost nothing.
    """

    def __init__(
        self,
        hand: Counts,
        price: Callable[[Play], int],
        exact: bool = False,
        wild: int | None = None,
        allowance: int = 0,
    ) -> None:
        self._card = [_WILD_CARD if rank == wild else card for rank, card in enumerate(_CARD)]
        self._hand = sum(count * card for count, card in zip(hand, self._card, strict=True))
        self._hand += allowance * _ALLOWED
        self._known = {unused * _ALLOWED: 0 for unused in range(allowance + 1)}
        prices = {card + _ALLOWED: 0 for card in self._card} if allowance else {}
        for play in plays_from(hand) if exact else practical_plays(hand, wild):
            cards, cost = self._pack(play.cards(wild)), price(play)
            prices[cards] = min(cost, prices.get(cards, cost))  # of the same cards' readings
        self._by_lowest_rank: list[list[tuple[int, int]]] = [[] for _ in range(_PLACES)]
        for cards, cost in prices.items():
            self._by_lowest_rank[_lowest(cards)].append((cards, cost))

    def cost(self, without: Sequence[int] = ()) -> int:
        cards = self._hand - self._pack(without)
        return self._known[cards] if cards in self._known else self._split(cards)

    def _pack(self, ranks: Iterable[int]) -> int:
        return sum(map(self._card.__getitem__, ranks))

    def _split(self, cards: int) -> int:
        # The lowest card has to go in some play, so only those plays need trying.
        guarded, known, costs = cards | GUARDS, self._known, []
        for play, price in self._by_lowest_rank[_lowest(cards)]:
            if (guarded - play) & GUARDS == GUARDS:
                rest = cards - play
                costs.append(price + (known[rest] if rest in known else self._split(rest)))
        known[cards] = best = min(costs)
        return best


def _lowest(cards: int) -> int:
    return ((cards & -cards).bit_length() - 1) // RANK_BITS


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
