"""The rest of a game, once the player is out. It is only shown: the record has ended."""

from collections.abc import Sequence

import ai
from ai.cancel import Cancel
from core.dice import Game


def play_out(game: Game, players: Sequence[str], cancel: Cancel) -> list[Game]:
    """The position after each further move. The bots' seeds make it the same every time."""
    bots = {seat: ai.make_bot("dice", players[seat]) for seat, n in enumerate(game.counts) if n}
    positions = []
    while (seat := game.to_act) is not None:
        cancel.check()
        game = game.play(bots[seat].choose(game.view(seat), game.bot_seed, cancel))
        positions.append(game)
    return positions
