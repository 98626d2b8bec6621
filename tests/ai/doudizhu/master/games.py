"""Positions from real games, for testing the Master."""

from functools import cache
from random import Random

from ai.doudizhu.master import Master
from core.doudizhu import RANKS, from_deal, new_game


def text(ranks):
    return "".join(RANKS[rank] for rank in ranks)


@cache
def positions(seed):
    """Every position of one hand, bidding included, that the bare network plays against itself."""
    bot, game, seen = Master(search=False), new_game(f"master-{seed}"), []
    while game.to_act is not None:
        seen.append(game)
        game = game.play(bot.choose(game.view(game.to_act), 0))
    return seen


def decisions(seed):
    views = (game.view(game.to_act) for game in positions(seed))
    return [view for view in views if len(view.legal_moves()) > 1]


def opening(hand, extra):
    """The first bidder's view of `hand`, with the other cards dealt anyhow."""
    rest = list("3456789TJQKA2" * 4 + "BR")
    for card in hand + extra:
        rest.remove(card)
    Random(0).shuffle(rest)
    return from_deal([hand, "".join(rest[:17]), "".join(rest[17:])], extra, first_bidder=0).view(0)
