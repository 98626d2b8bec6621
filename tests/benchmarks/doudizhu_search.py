"""What the card Master's search gains against a stranger, and what other settings would.

python -m tests.benchmarks.doudizhu_search budget=400 depth=4,candidates=3

The bare actor plays a stranger. At each of its choices every variant picks a move, and one that
differs from the actor's is played to the end against the stranger, on many guessed deals. The gains
add up over a hand. They flatter the search, whose guesses and later moves are then the true ones.
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from time import process_time

import numpy as np
from tqdm import trange

from ai import weights
from ai.arena.protocols import without_bidding
from ai.arena.report import interval
from ai.cancel import Cancel
from ai.doudizhu.master.bot import SEARCH, Master
from ai.doudizhu.networks.model import Model
from ai.doudizhu.search.deals import Deals
from ai.doudizhu.search.seating import shipped_model, sit
from ai.play import play_out
from ai.training.doudizhu.duel import duel_after
from core.doudizhu import new_game
from tests.benchmarks import size

# An actor of 256, 192 and 64 units with its fast policy, after 2,144 steps from seed 11.
STRANGER = Path(__file__).with_name("stranger.npz")
CONTINUATIONS = size(320, 8)
TODAY = "today"


def variant(text):
    changes = (change.split("=") for change in text.split(","))
    settings = replace(SEARCH, **{k: type(vars(SEARCH).get(k, 0))(x) for k, x in changes})
    return text, Master(settings=settings)


def choices(seed, number, stranger):
    """The actor's views and moves. Each deal comes twice, with the sides swapped."""
    own, other = Master(search=False), Master(search=False, model=stranger)
    bots = [own, other, other] if number % 2 else [other, own, own]
    *before, end = play_out(without_bidding(new_game(seed, number // 2 + 1)), bots)
    for game, (seat, move) in zip(before, end.plays, strict=True):
        if bots[seat] is own and len((view := game.view(seat)).legal_moves()) > 1:
            yield view, move


def judge(view, seed, stranger):
    """A function from a move to its WP and ADP."""
    seat = sit(shipped_model(), view, "master")
    deals = Deals(seat.beliefs, seed, Cancel())

    @cache
    def worth(move):
        points = duel_after(seat, move, deals[range(CONTINUATIONS)], stranger)
        return np.array([np.mean(points > 0), points.mean()])

    return worth


def show(name, gains, seconds):
    """`gains` is by hand and measure."""
    wp, adp = (interval(measure.reshape(-1, 2).tolist()) for measure in gains.T)
    median, high = 1000 * np.percentile(seconds, [50, 99])
    print(f"{name:<40} WP {wp}, ADP {adp}; median {median:.0f} ms, 99% {high:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("variants", nargs="*", type=variant, help=f"changes to {', '.join(vars(SEARCH))}")
    add("--deals", type=int, default=size(100, 1))
    add("--seed", default="search")
    options = parser.parse_args()
    stranger = Model(weights.load(weights.shipped("doudizhu")) | weights.load(STRANGER))
    bots, hands = {TODAY: Master()} | dict(options.variants), 2 * options.deals
    gains, seconds = {name: np.zeros((hands, 2)) for name in bots}, defaultdict(list)
    for hand in trange(hands, unit="hand"):
        for turn, (view, bare) in enumerate(choices(options.seed, hand, stranger)):
            seed = 2 * (100 * hand + turn)
            worth = judge(view, seed + 1, stranger)  # on other deals than the search's
            for name, bot in bots.items():
                start = process_time()
                move = bot.choose(view, seed)
                seconds[name].append(process_time() - start)
                if move != bare:
                    gains[name][hand] += worth(move) - worth(bare)
    show("today, less the bare actor", gains[TODAY], seconds[TODAY])
    for name, _ in options.variants:
        show(f"{name}, less today", gains[name] - gains[TODAY], seconds[name])


if __name__ == "__main__":
    main()
