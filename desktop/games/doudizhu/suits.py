"""Views and moves have ranks alone. To be drawn they need suits, and any will do."""

from collections import Counter
from collections.abc import Iterable

from core.doudizhu import DECK, Cards


def suited(ranks: Iterable[int], among: Cards = DECK) -> Cards:
    """A different one of `among` for each of `ranks`, in their order."""
    used: Counter[int] = Counter()
    cards = []
    for rank in ranks:
        of_rank = [card for card in among if card.rank == rank]
        cards.append(of_rank[(rank + used[rank]) % len(of_rank)])
        used[rank] += 1
    return tuple(cards)
