"""The open-hand solver on random endings: `python -m tests.benchmarks.open_hands [ENDINGS]`."""

import sys
from time import process_time

from ai import TooHard, solve_open
from core.doudizhu import DECK, from_position, write_ranks
from core.seeds import Stream

# The sizes of the hands, and how many endings are solved for each 100 asked for.
TABLES = {(12, 12): 100, (8, 8, 8): 20}


def seconds(sizes, number):
    """CPU time to answer for every legal lead; infinite if the solver gave up."""
    deck = [card.rank for card in Stream(f"benchmark/{number}").shuffled(DECK)]
    game = from_position([write_ranks(deck.pop() for _ in range(size)) for size in sizes])
    began = process_time()
    try:
        solve_open(game)
    except TooHard:
        return float("inf")
    return process_time() - began


def main(endings=100):
    seconds((1, 1), 0)  # loads the engine
    for sizes, share in TABLES.items():
        times = sorted(seconds(sizes, number) for number in range(max(endings * share // 100, 1)))
        points = "  ".join(f"{p}% {1000 * times[len(times) * p // 100]:.1f}" for p in (50, 95))
        quick = sum(time < 1 for time in times) / len(times)
        print(
            f"{sizes}: {len(times)} endings; ms: {points}  most {1000 * times[-1]:.0f}; "
            f"{quick:.1%} under a second; {times.count(float('inf'))} too hard"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
