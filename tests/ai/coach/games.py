from ai import make_bot
from core import GAMES

WEAKEST = {"dice": "easy", "doudizhu": "learner"}


def positions(name, seed):
    bot, found = make_bot(name, WEAKEST[name]), [GAMES[name].deal(seed, 1)]
    while not (game := found[-1]).is_over_for(0):
        found.append(game.play(bot.choose(game.view(game.to_act), game.bot_seed)))
    return found
