"""How fast the Master learns: `python -m tests.benchmarks.doudizhu_training`.

Run it with OPENBLAS_NUM_THREADS=1, so that every figure is one core's.
"""

from time import process_time

import numpy as np

from ai import weights
from ai.doudizhu.search import probes
from ai.doudizhu.search.seating import shipped_model
from ai.training.doudizhu.learner import AXES_EVERY
from ai.training.doudizhu.trainer import WIDTHS, CardsTrainer, Recipe
from tests.benchmarks import size

SMALL = WIDTHS | {"actor": (256, 64, 64), "critic": (256, 64, 64), "reader": (192, 128, 64)}
MID_RUN = 10_000  # Steps: the batches have their usual size, and the reader learns too.
WARM_UP = size(AXES_EVERY, 0)  # The optimiser does more work in its first steps.
TIMED_STEPS = size(20, 1)


def timed(work):
    start = process_time()
    return work(), process_time() - start


def games_a_second(saved, widths):
    young = CardsTrainer(saved, 0, Recipe(widths, choices=2000, beliefs_from=0))
    for _ in range(WARM_UP):
        young.step(0)
    trainer = CardsTrainer(young.state(), 0, Recipe(widths, choices=size(Recipe.choices, 200)))
    games, seconds = timed(lambda: sum(map(trainer.step, range(MID_RUN, MID_RUN + TIMED_STEPS))))
    return games / seconds


def main():
    square = np.ones((size(1500, 200),) * 2, np.float32)
    peak = max(len(square) ** 3 / timed(lambda: square @ square)[1] for _ in range(5))
    work, seconds = timed(lambda: probes.actor_work(shipped_model(), size(2000, 20), 0))
    print(f"a dense matrix product: {peak / 1e9:.1f} billion multiply-adds a second")
    print(f"the actor, writing its inputs too: {work / seconds / peak:.0%} of that")
    print(f"256-64-64 networks: {games_a_second(None, SMALL):,.0f} games a second")
    shipped = weights.load(weights.shipped("doudizhu"))
    print(f"the shipped networks: {games_a_second(shipped, WIDTHS):,.0f} games a second")


if __name__ == "__main__":
    main()
