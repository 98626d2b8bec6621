"""The figures of docs/dice-master.md: `python -m tests.benchmarks.dice_master [PART...]`.

Matches are the arena's games, played side by side, which is several times quicker.
"""

import argparse
from itertools import pairwise
from time import process_time

import numpy as np

from ai.arena import make_player
from ai.arena.report import interval
from ai.dice.master import estimate
from ai.play import play_out
from ai.training.dice.match import play_games, score
from core import dice
from tests.benchmarks import size

STYLES = ("bold", "timid", "echo", "trapper", "sheriff", "mule", "contrarian", "bully")
RIVALS = ("easy", "odds", "greedy", "reader", "hard", *STYLES)
RULES = ("perudo", "quick", "seats=2", "seats=3", "seats=6", "ones=plain")
LEVELS = ("easy", "medium", "hard", "master")
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1.01)  # of stated chances


def manners(games):
    master, times, rounds = make_player("dice", "master"), [], []
    for positions in play_games(master, master, games):
        for game in positions.values():
            rounds += [len(game.reveal.bids)] if game.reveal else []
            if game.to_act == 0:
                start = process_time()
                master.choose(game.view(0), game.bot_seed)
                times.append(1000 * (process_time() - start))
    median, high = np.percentile(times, [50, 99])
    print(f"a move: median {median:.1f} ms, 99% {high:.1f} ms")
    print(f"bids a round among Masters: mean {np.mean(rounds):.1f}, most {max(rounds)}")


def rivals(games):
    for rival in RIVALS:
        wins, points = score(make_player("dice", "master"), make_player("dice", rival), games)
        print(f"against {rival}: wins {wins}, points {points}", flush=True)


def rules(games):
    for text in RULES:
        bots = (make_player("dice", level) for level in ("master", "hard"))
        wins, _ = score(*bots, games, dice.HouseRules.parse(text))
        print(f"against hard, {text}: wins {wins}", flush=True)


class Follower:
    """Makes the move that is rated best, and notes its stated chance and the time taken."""

    def __init__(self, against):
        self.against, self.chances, self.times = against, [], []

    def choose(self, view, seed, cancel=None):
        start = process_time()
        found = estimate(view, seed, against=self.against)
        self.times.append(process_time() - start)
        best = max(found, key=lambda move: found[move].points)
        self.chances.append(found[best].win_chance)
        return best


def coach(games, levels=LEVELS):
    """Always making the move that is rated best. Turns of one game count as one sample."""
    for level in levels:
        rival, stated, won, times = make_player("dice", level), [], [], []
        for number in range(games):
            seat, follower = number % dice.SEATS, Follower(level)
            bots = [follower if other == seat else rival for other in range(dice.SEATS)]
            *_, end = play_out(dice.new_game(f"arena-{number}"), bots, until_over_for=seat)
            stated.append(follower.chances)
            won.append(end.place(seat) == 1)
            times += follower.times
        median, high = np.percentile(times, [50, 99])
        print(f"following the coach against {level}: wins {interval([[x] for x in won])}")
        print(f"  stated at the first turn {np.mean([chances[0] for chances in stated]):.3f}")
        print(f"  an estimate: median {median:.3f} s, 99% {high:.3f} s")
        for low, high in [(0, BANDS[-1]), *pairwise(BANDS)]:
            gaps = [
                [result - chance for chance in chances if low <= chance < high]
                for chances, result in zip(stated, won, strict=True)
            ]
            if len(gaps := [game for game in gaps if game]) > 1:
                print(f"  won less stated, {low:.1f} to {high:.1f}: {interval(gaps)}", flush=True)


GAMES = {manners: 100, rivals: 2000, rules: 1000, coach: 200}


def main():
    parts = {part.__name__: part for part in GAMES}
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.dice_master")
    parser.add_argument("parts", nargs="*", choices=[*parts, []], help="default: all")
    parser.add_argument("--games", type=int, help="in each match")
    options = parser.parse_args()
    for name in options.parts or parts:
        parts[name](options.games or size(GAMES[parts[name]], 1))


if __name__ == "__main__":
    main()
