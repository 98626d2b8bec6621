"""The dice Master against three of each bot: `python -m tests.benchmarks.dice_master`.

These are the arena's games, played side by side, which is several times quicker.
"""

from time import process_time

import numpy as np

from ai.arena import make_player
from ai.training.dice.match import play_games, score

RIVALS = ("odds", "greedy", "reader", "hard", "bold", "timid")
GAMES, SAMPLED_GAMES = 10_000, 100


def manners(master):
    times, rounds = [], []
    for games in play_games(master, master, SAMPLED_GAMES):
        for game in games.values():
            rounds += [len(game.reveal.bids)] if game.reveal else []
            if game.to_act == 0:
                start = process_time()
                master.choose(game.view(0), game.bot_seed)
                times.append(1000 * (process_time() - start))
    median, high = np.percentile(times, [50, 99])
    print(f"a move: median {median:.1f} ms, 99% {high:.1f} ms")
    print(f"bids a round among Masters: mean {np.mean(rounds):.1f}, most {max(rounds)}", flush=True)


def main():
    master = make_player("dice", "master")
    manners(master)
    for rival in RIVALS:
        wins, points = score(master, make_player("dice", rival), GAMES)
        print(f"against {rival}: wins {wins}, points {points}", flush=True)


if __name__ == "__main__":
    main()
