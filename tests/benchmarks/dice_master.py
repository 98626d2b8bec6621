"""The figures of docs/dice-master.md: `python -m tests.benchmarks.dice_master [PART...]`."""

import argparse
from functools import partial
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np

from ai import Bot, weights
from ai.arena import make_player
from ai.cancel import Cancel
from ai.dice.bulk.bot import StrategyBot
from ai.dice.bulk.moves import move_of, number_of
from ai.dice.master.belief import Belief
from ai.dice.master.lookahead import Lookahead
from ai.dice.master.network import POLICY, read_network
from ai.dice.master.strategy import Policy, shipped_policy
from ai.training.dice.match import play_games, wins
from core import dice
from tests.benchmarks import size

RIVALS = ("easy", "hard")
RULES = ("perudo", "seats=2", "seats=6")
EXPLOITER_TABLES = 192


class Turncoat(NamedTuple):
    """Builds one image for five rounds, and then plays another way."""

    before: Bot
    after: Bot

    def choose(self, view, seed, cancel=None):
        return (self.before if len(view.past) < 5 else self.after).choose(view, seed)


class Informed:
    """Knows Master's policy and what it remembers, and makes the move that wins most against it."""

    def choose(self, view, seed, cancel=None):
        policy, moves = shipped_policy(), np.array([*map(number_of, view.legal_moves())])
        lookahead = Lookahead(Belief(view, policy), policy, seed, EXPLOITER_TABLES, Cancel())
        chances = [found.win_chance for found in lookahead.estimates(moves, in_full=False)]
        return move_of(moves[np.argmax(chances)])


class Timed:
    def __init__(self, bot):
        self.bot, self.times = bot, []

    def choose(self, view, seed, cancel=None):
        start = process_time()
        move = self.bot.choose(view, seed)
        self.times.append(1000 * (process_time() - start))
        return move


def manners(master, games):
    timed = Timed(master)
    rounds = [len(each.bids) for _, end in play_games(timed, timed, games) for each in end.past]
    median, high = np.percentile(timed.times, [50, 99])
    print(f"a move: median {median:.1f} ms, 99% {high:.1f} ms")
    print(f"bids a round among Masters: mean {np.mean(rounds):.1f}, most {max(rounds)}")


def player(name):
    """A player of the arena, or the policy in a model's file."""
    if name.endswith(".npz"):
        return StrategyBot(Policy(read_network(weights.load(Path(name)), POLICY)))
    return make_player("dice", name)


def rivals(master, games, names=RIVALS):
    for name in names:
        print(f"against {name}: {wins(master, player(name), games)}", flush=True)


def turncoats(master, games):
    rival = Turncoat(make_player("dice", "mei"), make_player("dice", "rosa"))
    print(f"against Mei, who turns into Rosa: {wins(master, rival, games)}", flush=True)


def rules(master, games):
    for text in RULES:
        won = wins(master, make_player("dice", "hard"), games, dice.HouseRules.parse(text))
        print(f"against hard, {text}: {won}", flush=True)


def exploited(master, games):
    print(f"one who knows the policy wins {wins(Informed(), master, games)}", flush=True)


GAMES = {manners: 20, rivals: 400, turncoats: 400, rules: 200, exploited: 400}


def main():
    parts = {part.__name__: part for part in GAMES}
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.dice_master")
    parser.add_argument("parts", nargs="*", choices=[*parts, []], help="default: all")
    parser.add_argument("--games", type=int, help="in each match")
    parser.add_argument("--player", default="master", help="or a model's file, for its bare policy")
    parser.add_argument("--rivals", nargs="+", default=RIVALS, help="names, or models' files")
    options = parser.parse_args()
    for name in options.parts or parts:
        part = partial(rivals, names=options.rivals) if name == "rivals" else parts[name]
        part(player(options.player), options.games or size(GAMES[parts[name]], 1))


if __name__ == "__main__":
    main()
