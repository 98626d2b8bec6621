"""Plays dice in a folder until it is killed, printing each move once it is saved."""

import sys
from pathlib import Path

from desktop.records import open_store
from tests.desktop.records.helpers import DICE, any_move

if __name__ == "__main__":
    store = open_store(Path(sys.argv[1]))
    table = store.table(DICE) or store.new_table(DICE)
    while True:
        if table.finished:
            table = store.new_table(DICE)
            store.back_up()
        else:
            table = store.play(table, any_move(table))
        print(table.id, len(table.game.moves), store.games_stored(), flush=True)
