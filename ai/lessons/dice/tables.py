"""The rounds that the dice lessons are mined from."""

from collections.abc import Iterator
from random import Random

from ai.dice.odds import chance
from ai.lessons.dice.counting import stretch
from ai.lessons.dice.rules import echo
from ai.lessons.lesson import Idea
from ai.move_values import master
from core.dice import CALL, CLASSIC, Bid, Game, HouseRules, View, from_throw
from core.dice.game import throw

CHOOSY_GAMES = 15_000  # in which the miner holds out for the coach's blame. A round is quick.
CUP_SIZES = (1, 2, 3, 3, 4, 4, 5, 5, 5)
FEWEST_DICE = 3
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


def shows(idea: Idea, view: View) -> bool:
    """Reading is not shown by a raise that the plain count covers, nor anything by a sure call.

    No raise is shown where the lesson on a face that comes back would call.
    """
    move = idea.advice(view)[0]
    if idea.name == "plain-count" and len(view.cup) < FEWEST_DICE:
        return False  # there is too little to count
    if isinstance(move, Bid) and CALL in echo(view):
        return False
    if isinstance(move, Bid):
        return idea.chapter != "reading" or stretch(view, move) > 0 or move not in idea.rule(view)
    return view.standing is not None and chance(view, view.standing) > 0


def _first_throw(idea: Idea, seed: str, draws: Random) -> Game:
    rules = HouseRules.parse("perudo") if idea.name == "ones" else CLASSIC
    counts = draws.choices(CUP_SIZES, k=rules.seats)
    if idea.name == "duel":
        counts[2:] = [0] * (rules.seats - 2)
    cups = ["".join(map(str, cup)) for cup in throw(seed, 1, counts)]
    return from_throw(cups, seed=seed, rules=rules)
