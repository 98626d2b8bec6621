"""The rest of a game, once the player is out. It is only shown: the record has ended."""

from collections.abc import Sequence

import ai
from ai import play
from ai.cancel import Cancel
from core.dice import Game


def play_out(game: Game, players: Sequence[str], cancel: Cancel) -> list[Game]:
    """The position after each further move. The bots' seeds make it the same every time."""
    bots = {seat: ai.make_bot("dice", players[seat]) for seat, n in enumerate(game.counts) if n}
    return list(play.play_out(game, bots, cancel=cancel))[1:]
