"""The rounds that the dice lessons are mined from."""

from collections.abc import Iterator
from random import Random

from ai.lessons.dice.clarity import shows
from ai.lessons.lesson import Idea
from ai.move_values import master
from core.dice import CLASSIC, Game, HouseRules, from_throw
from core.dice.game import throw

CHOOSY_GAMES = 15_000  # in which the miner holds out for the coach's blame. A round is quick.
CUP_SIZES = (1, 2, 3, 3, 4, 4, 5, 5, 5)
MOSTLY = 0.8  # of Master's policy. It takes a millisecond to ask, and the coach hundreds.


def play(idea: Idea, seed: str) -> Iterator[Game]:
    """The positions of one round by Master's policy in which it mostly does as the lesson says.

    The round has no past, so the coach knows only what the table shows.
    """
    draws = Random(seed)
    game = _first_throw(idea, seed, draws)
    while not game.reveal:
        view = game.view(game.to_act or 0)
        shares = master("dice").policy(view)
        if sum(shares[move] for move in idea.advice(view)) >= MOSTLY and shows(idea, view):
            yield game
        game = game.play(*draws.choices([*shares], [*shares.values()]))


def _first_throw(idea: Idea, seed: str, draws: Random) -> Game:
    rules = HouseRules.parse("perudo") if idea.name == "ones" else CLASSIC
    counts = draws.choices(CUP_SIZES, k=rules.seats)
    if idea.name == "duel":
        counts[2:] = [0] * (rules.seats - 2)
    cups = ["".join(map(str, cup)) for cup in throw(seed, 1, counts)]
    return from_throw(cups, seed=seed, rules=rules)
