"""The rounds that the dice lessons are mined from."""

from collections.abc import Iterator
from itertools import takewhile

from ai.bots import make_bot
from ai.lessons.lesson import Idea
from ai.move_values import master
from ai.play import play_out
from core.dice import CLASSIC, Game, View, from_throw
from core.dice.game import throw
from core.seeds import Stream

PLAYER = "wu"  # bids much as Master does, whose bids the coach reads by default, and is quick
CUP_SIZES = (1, 2, 3, 3, 4, 4, 5, 5, 5)
MOSTLY = 0.8


def play(idea: Idea, seed: str) -> Iterator[Game]:
    """The positions of one round. It has no past, so the coach knows only what the table shows."""
    stream = Stream(f"lesson/{seed}")
    counts = [CUP_SIZES[stream.below(len(CUP_SIZES))] for _ in range(CLASSIC.seats)]
    cups = ["".join(map(str, cup)) for cup in throw(seed, 1, counts)]
    positions = play_out(from_throw(cups, seed=seed), [make_bot("dice", PLAYER)] * len(cups))
    this_round = takewhile(lambda game: not game.reveal, positions)
    return (game for game in this_round if _is_promising(idea, game.view(game.to_act or 0)))


def _is_promising(idea: Idea, view: View) -> bool:
    """Master's policy takes a millisecond to ask, and the coach hundreds."""
    if not (advice := idea.advice(view)):
        return False
    shares = master("dice").policy(view)
    return bool(sum(shares[move] for move in advice) >= MOSTLY)
