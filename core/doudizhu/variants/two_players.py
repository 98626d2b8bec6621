"""Two players (二人): a shorter deck, and a duel of grabs that each add to the allowance."""

from collections.abc import Sequence

from core.doudizhu import cards
from core.doudizhu.moves import PASS, Move

LOWEST_RANK = cards.RANKS.index("5")
DECK = tuple(card for card in cards.DECK if card.rank >= LOWEST_RANK)
LEFT_OUT = cards.ranks_of(cards.without(cards.DECK, DECK))
MOST_GRABS = 4


def bidding_is_over(said: Sequence[Move]) -> bool:
    """Once both have spoken, any pass ends it, and so does the last grab."""
    return len(said) > 1 and (PASS in said or len(said) > MOST_GRABS)
