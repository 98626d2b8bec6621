"""Quick ways to play a match through the store."""

from ai import make_bot
from desktop.records import matches
from tests.desktop.records.helpers import any_move, play_until


def at_a_match(table, salt=0):
    """Each character makes its own move, and the player any."""
    game = table.game
    if game.to_act == table.seat:
        return any_move(table, salt)
    bot = make_bot(table.slot.game, table.players[game.to_act])
    return bot.choose(game.view(game.to_act), game.bot_seed)


def play_deal(store, match, choose=at_a_match, salt=0):
    table = matches.next_table(store, matches.find(store, match.id))
    play_until(store, table, lambda table: table.hand_over, choose, salt)
    return matches.find(store, match.id)


def play_through(store, match, choose=at_a_match, salt=0):
    while not match.over:
        match = play_deal(store, match, choose, salt)
    return matches.play_rival(store, match.id)
