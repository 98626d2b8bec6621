"""Positions from real games, for tests that need many."""

import numpy as np

from ai import make_bot
from ai.dice.master.cups import CUP_NUMBER
from ai.dice.master.rounds import Rounds, seats_of
from core import dice


def positions(games, level="medium"):
    bot = make_bot("dice", level)
    for number in range(games):
        game = dice.new_game(f"positions-{number}")
        while game.to_act is not None:
            yield game
            game = game.play(bot.choose(game.view(game.to_act), game.bot_seed))


def view_to_act(game):
    return game.view(game.to_act)


def after(cups, *moves, opener=0):
    game = dice.from_throw(cups, opener=opener)
    for move in moves:
        game = game.play(dice.parse_move(move))
    return game


def with_all_cups(games):
    """These games as rounds in which every cup is known."""
    views = [view_to_act(game) for game in games]
    rounds = Rounds.seen(views)
    rounds.cups = np.array(
        [
            [CUP_NUMBER[tuple(sorted(game.cups[seat]))] for seat in seats_of(view)]
            for game, view in zip(games, views, strict=True)
        ]
    )
    return rounds
