"""The orders in which cards are laid out."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from ai.coach.doudizhu.splits import arrange
from core.doudizhu import Card, Cards, Play, Shape, count_ranks
from core.doudizhu.cards import ranks_of, take, without


class Laid(NamedTuple):
    card: Card
    face: Card  # what it shows: for a wild card, the rank that it stands for


def high_first(cards: Cards, wild: int | None = None) -> Cards:
    """Wild cards come before all others."""
    return tuple(sorted(cards, key=lambda card: (card.rank == wild, card), reverse=True))


def as_laid(cards: Cards, play: Play) -> list[Laid]:
    """A play as people lay it: the triplets or the four, then their spares.

    `cards` are in step with the play's ranks.
    """

    def order(it: Laid) -> tuple[int, int, bool, str]:
        return play.ranks.count(it.face.rank), it.face.rank, it.card == it.face, it.card.suit

    laid = (Laid(it, it._replace(rank=rank)) for it, rank in zip(cards, play.ranks, strict=True))
    return sorted(laid, key=order, reverse=True)


@lru_cache(maxsize=8)
def into_plays(hand: Cards, wild: int | None = None) -> tuple[Cards, ...]:
    """理牌: the wild cards, the bombs, the other plays from long to short, and all the singles."""
    groups = [high_first(tuple(card for card in hand if card.rank == wild))]
    hand = without(hand, groups[0])
    plays = arrange(count_ranks(ranks_of(hand)))
    for play in sorted(plays, key=lambda play: -inf if play.doubles else -len(play.ranks)):
        if play.shape is not Shape.SINGLE:
            groups.append(tuple(it.card for it in as_laid(take(hand, play.ranks), play)))
            hand = without(hand, groups[-1])
    return tuple(filter(None, (*groups, high_first(hand))))
