"""Positions from real games, for tests that need many."""

from ai import make_bot
from core import dice
from tests.core.games import positions as play_out

RULES = [
    dice.HouseRules.parse(text)
    for text in (
        "classic",
        "perudo",
        "perudo seats=6 dice=2",
        "perudo seats=3",
        "seats=2 dice=3 ones=biddable",
        "seats=5 dice=3 ones=plain exact_call",
        "seats=3 dice=1 one_die_round",
    )
]


def positions(games, level="medium", rules=dice.CLASSIC):
    bot = make_bot("dice", level)
    for number in range(games):
        *unfinished, _ = play_out(dice.new_game(f"positions-{number}", rules), bot.choose)
        yield from unfinished


def under_all_rules(games=1):
    return [game for rules in RULES for game in positions(games, rules=rules)]


def view_to_act(game):
    return game.view(game.to_act)


def after(cups, *moves, opener=0, **start):
    game = dice.from_throw(cups, opener=opener, **start)
    for move in moves:
        game = game.play(dice.parse_move(move))
    return game
