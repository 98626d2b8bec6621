"""Which way each setting of the card Master's search should move, all found in one run.

python -m tests.benchmarks.doudizhu_tuning depth=8:20 confidence=1.5:2.5 budget=5000

At each turn a coin gives every setting with a colon one of its two values, and a second search has
the others. Where the two differ, both moves are played out against the stranger. The coins are
independent, so every such turn tells of every setting.
"""

import argparse
from dataclasses import replace
from functools import partial
from random import Random
from time import process_time

import numpy as np

from ai.arena.report import interval
from ai.doudizhu.master.bot import SEARCH, Master
from tests.benchmarks.doudizhu_search import (
    against_stranger,
    gain,
    hand_options,
    play_hands,
    setting,
)


def span(text):
    name, _, values = text.partition("=")
    return name, [setting(name, value) for value in values.split(":")]


def play(spans, seed, hand):
    """For each setting, what its last value gained on its first: WP, ADP and seconds."""
    effects, coins = np.zeros((len(spans), 3)), Random(f"{seed}/{hand}")

    def search(view, seed, ends):
        chosen = {name: spans[name][end] for name, end in zip(spans, ends, strict=True)}
        start = process_time()
        return Master(settings=replace(SEARCH, **chosen)).choose(view, seed), process_time() - start

    def choose(view, seed):
        ends = np.array([coins.choice([0, -1]) for _ in spans])
        (move, took), (other, other_took) = search(view, seed, ends), search(view, seed, ~ends)
        lead = [*gain(view, move, other, seed), took - other_took]
        effects[:] += np.outer(np.where(ends, 1, -1), lead)
        return move

    against_stranger(choose, seed, hand)
    return effects.tolist()


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("spans", nargs="+", type=span, help=f"values of {', '.join(vars(SEARCH))}")
    options = hand_options(parser, 500, "tuning")
    spans = dict(options.spans)
    (hands,) = play_hands(options, {str(spans): partial(play, spans)}).values()
    for (name, values), effects in zip(spans.items(), np.swapaxes(hands, 0, 1), strict=True):
        if len(values) > 1:
            wp, adp, seconds = (interval(it.reshape(-1, 2).tolist()) for it in effects.T)
            print(f"{name} {values[0]} to {values[-1]}: WP {wp}, ADP {adp}, {seconds} s a hand")


if __name__ == "__main__":
    main()
