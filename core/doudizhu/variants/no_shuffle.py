"""No shuffle (不洗牌): a deck that is hardly mixed, so that a deal has about three bombs."""

from core.doudizhu.cards import Card, Cards
from core.seeds import Stream

SWAPS = 14


def clumped(deck: Cards, stream: Stream) -> list[Card]:
    """Each rank's cards together, then a few swaps and a cut."""
    ranks = stream.shuffled(sorted({card.rank for card in deck}))
    cards = [card for rank in ranks for card in deck if card.rank == rank]
    for _ in range(SWAPS):
        i, j = stream.below(len(cards)), stream.below(len(cards))
        cards[i], cards[j] = cards[j], cards[i]
    cut = stream.below(len(cards))
    return cards[cut:] + cards[:cut]


def handed_round(blocks: list[Cards], stream: Stream) -> list[Cards]:
    """The hands by seat. Any seat may get the first block, so that none is favoured."""
    turn = stream.below(len(blocks))
    return blocks[turn:] + blocks[:turn]
