"""How long the Master thinks: `python -m tests.benchmarks.doudizhu_master`."""

import threading
from time import perf_counter, process_time

import numpy as np

from ai.cancel import Cancel, Cancelled
from ai.doudizhu.master import Master, estimate
from core.doudizhu import new_game
from tests.benchmarks import size

HANDS = size(25, 1)
ESTIMATE_EVERY = 12


def timed(ask, *arguments):
    start = process_time()
    return ask(*arguments), process_time() - start


def time_to_cancel(view):
    cancel, asked = Cancel(), []
    threading.Timer(0.05, lambda: (asked.append(perf_counter()), cancel.set())).start()
    try:
        estimate(view, 0, effort=1000, cancel=cancel)
    except Cancelled:
        return perf_counter() - asked[0]
    raise AssertionError("the search ended before it was cancelled")


def show(name, seconds):
    median, high, most = 1000 * np.percentile(seconds, [50, 99, 100])
    print(
        f"{name}: mean {1000 * np.mean(seconds):.1f} ms, median {median:.1f}, 99% {high:.1f}, "
        f"longest {most:.1f} ({len(seconds)} times)"
    )


def main():
    bot, views, moves = Master(), [], []
    for hand in range(1, HANDS + 1):
        game = new_game("move-times", hand)
        while game.to_act is not None:
            view = game.view(game.to_act)
            move, seconds = timed(bot.choose, view, game.bot_seed)
            if len(view.legal_moves()) > 1 and view.landlord is not None:
                views.append(view)
                moves.append(seconds)
            game = game.play(move)
    show("a play with a choice", moves)
    show("an estimate", [timed(estimate, view, 0)[1] for view in views[::ESTIMATE_EVERY]])
    show("cancelling", [time_to_cancel(view) for view in views if not view.plays])


if __name__ == "__main__":
    main()
