"""Quick ways to fill a store."""

import random
from datetime import UTC, date, datetime, timedelta

from ai import make_bot
from desktop.records import PLAYER, Slot, Store

TODAY = date(2026, 12, 25)
DICE = Slot("dice", "easy")
CARDS = Slot("doudizhu", "standard")
DICE_DAILY = Slot("dice", "easy", TODAY)
CARDS_DAILY = Slot("doudizhu", "daily", TODAY)
ALL_TABLES = ("settings", "tables", "games", "attempts", "friends", "reviews", "drills")


class Clock:
    def __init__(self, now=datetime(2026, 12, 25, 12, tzinfo=UTC)):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


def open_store(folder, clock=None):
    store = Store.open(folder, clock or Clock())
    store.db.read("PRAGMA synchronous = OFF")  # waiting for the disk would only slow the tests
    return store


def any_move(table, salt=0):
    """A legal move that depends on the position alone."""
    game = table.game
    moves = game.view(game.to_act).legal_moves()
    return random.Random(game.bot_seed + salt).choice(moves[:4])


def fair_move(table, salt=0):
    """The bots' own moves, as a result code must have them."""
    game = table.game
    if game.to_act == PLAYER:
        return any_move(table, salt)
    return make_bot(table.slot.game, table.slot.level).choose(game.view(game.to_act), game.bot_seed)


def play_until(store, table, stop, choose=any_move, salt=0):
    while not stop(table):
        table = (
            store.next_hand(table) if table.hand_over else store.play(table, choose(table, salt))
        )
    return table


def play_hand(store, slot):
    return play_until(store, store.new_table(slot), lambda table: table.hand_over)


def play_some(store, slot):
    """Far enough that something is at stake."""

    def at_stake(table):
        return table.player_moved and table.game.forfeit_score(PLAYER) is not None

    return play_until(store, store.new_table(slot), at_stake)


def finish(store, slot, choose=any_move, salt=0):
    return play_until(store, store.new_table(slot), lambda table: table.finished, choose, salt)


def contents(store):
    return {
        name: sorted(map(tuple, store.db.read(f"SELECT * FROM {name}")), key=str)
        for name in ALL_TABLES
    }
