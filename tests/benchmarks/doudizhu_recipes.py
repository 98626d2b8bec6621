"""Short trials of ideas for training: `python -m tests.benchmarks.doudizhu_recipes`.

Each trains from nothing, and its bare actor then plays that of the usual recipe after `SECONDS`.
Run it with OPENBLAS_NUM_THREADS=1.
"""

from dataclasses import replace
from itertools import count
from time import process_time

from ai.arena.report import interval
from ai.doudizhu.networks.model import Model
from ai.training.doudizhu.duel import duel
from ai.training.doudizhu.trainer import CardsTrainer, Recipe
from tests.benchmarks import size
from tests.benchmarks.doudizhu_training import SMALL

SECONDS, DEALS = size(300, 0), size(20_000, 20)
USUAL = Recipe(choices=size(Recipe.choices, 200))
# A recipe, its share of the time, and its seed.
TRIALS = {
    "another seed": (USUAL, 1, 1),
    "half the time": (USUAL, 0.5, 0),
    "256-64-64 networks": (replace(USUAL, widths=SMALL), 1, 0),
    "two candidates a turn": (replace(USUAL, candidates=2), 1, 0),
}


def trained(recipe, share, seed):
    trainer, end = CardsTrainer(None, seed, recipe), process_time() + share * SECONDS
    for step in count():
        trainer.step(step)
        if process_time() >= end:
            break
    return Model(trainer.model())


def main():
    usual = trained(USUAL, 1, 0)
    for name, trial in TRIALS.items():
        points = duel(trained(*trial), usual, DEALS)
        won, mean = (interval(measure.tolist()) for measure in (points > 0, points))
        print(f"{name}: WP {won}, ADP {mean}", flush=True)


if __name__ == "__main__":
    main()
