"""Playing a game on with bots."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from ai.bots import Bot
from ai.cancel import Cancel
from core import Game

G = TypeVar("G", bound=Game)


def play_out(
    game: G,
    bots: Sequence[Bot] | Mapping[int, Bot],
    until_over_for: int | None = None,
    cancel: Cancel | None = None,
) -> Iterator[G]:
    """`game`, and the position after each move of the `bots`, which are given by seat.

    It ends with the game, or as soon as the score of the seat `until_over_for` is final. The
    game's own seeds make it the same every time.
    """
    yield game
    while (seat := game.to_act) is not None:
        if until_over_for is not None and game.is_over_for(until_over_for):
            return
        game = game.play(bots[seat].choose(game.view(seat), game.bot_seed, cancel))
        yield game
