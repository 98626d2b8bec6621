"""Whether the coach is right: `python -m tests.benchmarks.coach GAME [PART ...]`.

The parts are ranking (which also checks the blunders that it finds), calibration and speed.
"""

import random
import sys
from collections import defaultdict
from statistics import median
from time import perf_counter

from tqdm import trange

from ai import coach
from ai.arena import make_player
from ai.arena.report import interval
from ai.ratings import estimates
from core import GAMES
from tests.benchmarks import size
from tests.core.games import positions, until_over_for

LEVELS = {
    "dice": ("random", "easy", "medium", "hard", "master"),
    "doudizhu": ("random", "learner", "steady", "expert", "master"),
}
OPPONENTS = {"dice": "hard", "doudizhu": "expert"}
RANKED_GAMES = {"dice": size(120, 2), "doudizhu": size(150, 2)}
JUDGED = {"dice": size(0.2, 0.6), "doudizhu": 1}  # the share of decisions; a dice game has many
BLUNDERS = size(100, 1)
DEEP_SEED, DEEP_EFFORT = 99, 20
CALIBRATED_GAMES = size(2000, 2)
CALIBRATED = {"dice": 0.06, "doudizhu": 0.16}  # the share of turns
SELF_PLAYERS = {"dice": "master", "doudizhu": "master-bare"}
TIMED_GAMES = size(12, 1)


def play(name, seats, seed):
    def choose(view, bot_seed):
        return make_player(name, seats[view.seat]).choose(view, bot_seed)

    return positions(GAMES[name].deal(seed, 1), choose)


def turns_at(name, level, seed):
    seats = [level] + [OPPONENTS[name]] * (GAMES[name].seats - 1)
    return coach.turns_of(until_over_for(0, play(name, seats, seed)), 0)


def ranking(name):
    chance, blunders = random.Random(0), []
    for level in LEVELS[name]:
        games = []
        for number in trange(RANKED_GAMES[name], desc=level, leave=False, disable=None):
            turns = turns_at(name, level, f"ranking-{number}")
            turns = [
                t for t in turns if t.view.legal_moves()[1:] and chance.random() < JUDGED[name]
            ]
            decisions = list(coach.review(turns))
            games.append([verdict.given_away for _, verdict, *_ in decisions])
            if level != "random":  # its blunders are too easy to be a test
                blunders += [made for made in decisions if made.verdict.grade.is_blunder]
        print(
            f"{level}: gives away {interval(games)} in {sum(map(len, games))} decisions", flush=True
        )
    explained = sum(made.fault is not None for made in blunders)
    print(f"{explained} of {len(blunders)} blunders have a reason")
    checked = chance.sample(blunders, min(BLUNDERS, len(blunders)))
    print(f"{sum(map(still_worse, checked))} of {len(checked)} are still worse in a deep search")


def still_worse(blunder):
    played, better = blunder.turn.move, blunder.verdict.best.move
    deep = estimates(blunder.turn.view, DEEP_SEED, DEEP_EFFORT, only=(played, better))
    return deep[played].points < deep[better].points


def calibration(name):
    """Random turns of any seat, in games among Masters.

    Every turn is as likely as any other. Taking so many from each game would favour the turns of
    short games, which is knowledge of the future.
    """
    chance, tenths = random.Random(0), defaultdict(lambda: defaultdict(list))
    for number in trange(CALIBRATED_GAMES, leave=False, disable=None):
        games = list(play(name, [SELF_PLAYERS[name]] * GAMES[name].seats, f"calibration-{number}"))
        end = games[-1]
        for turn in [t for t in range(len(end.moves)) if chance.random() < CALIBRATED[name]]:
            seat, move = games[turn].to_act, end.moves[turn]
            said = estimates(games[turn].view(seat), 1, only=[move])[move].win_chance
            won = end.place(seat) == 1 if name == "dice" else end.scores[seat] > 0
            tenths[min(int(10 * said), 9)][number].append(100 * (won - said))
    for tenth, games in sorted(tenths.items()):
        miss, turns = interval(list(games.values())), sum(map(len, games.values()))
        print(
            f"{10 * tenth}% up: won {miss.mean:+.1f} ± {miss.margin:.1f} points more, {turns} turns"
        )


def speed(name):
    """The first game includes loading the Master."""
    firsts, wholes = [], []
    for number in range(TIMED_GAMES):
        turns = turns_at(name, LEVELS[name][2], f"speed-{number}")
        start = perf_counter()
        times = [perf_counter() - start for _ in coach.review(turns)]
        firsts.append(times[0])
        wholes.append(times[-1])
    for part, times in (("first result", firsts), ("whole review", wholes)):
        print(f"{part}: median {median(times):.2f} s, longest {max(times):.2f} s")


PARTS = {"speed": speed, "ranking": ranking, "calibration": calibration}

if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        PARTS[part](sys.argv[1])
