"""Positions from real games, for tests that need many."""

from ai import make_bot
from core import dice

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
        game = dice.new_game(f"positions-{number}", rules)
        while game.to_act is not None:
            yield game
            game = game.play(bot.choose(game.view(game.to_act), game.bot_seed))


def under_all_rules(games=1):
    return [game for rules in RULES for game in positions(games, rules=rules)]


def view_to_act(game):
    return game.view(game.to_act)


def after(cups, *moves, opener=0, **start):
    game = dice.from_throw(cups, opener=opener, **start)
    for move in moves:
        game = game.play(dice.parse_move(move))
    return game
