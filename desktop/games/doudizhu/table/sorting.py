"""The orders in which cards are laid out."""

from functools import lru_cache
from math import inf

from ai.coach.doudizhu.splits import arrange
from core.doudizhu import Cards, Shape, count_ranks
from core.doudizhu.cards import ranks_of, take, without


def high_first(cards: Cards) -> Cards:
    return tuple(sorted(cards, reverse=True))


def body_first(cards: Cards) -> Cards:
    """A play as people lay it: the triplets or the four, then their spares."""
    ranks = [card.rank for card in cards]
    return tuple(sorted(cards, key=lambda card: (ranks.count(card.rank), card), reverse=True))


@lru_cache(maxsize=8)
def into_plays(hand: Cards) -> tuple[Cards, ...]:
    """理牌: the bombs, the other plays from long to short, and then all the singles together."""
    groups: list[Cards] = []
    plays = arrange(count_ranks(ranks_of(hand)))
    for play in sorted(plays, key=lambda play: -inf if play.doubles else -len(play.ranks)):
        if play.shape is not Shape.SINGLE:
            groups.append(body_first(take(hand, play.ranks)))
            hand = without(hand, groups[-1])
    return tuple(filter(None, (*groups, high_first(hand))))
