"""The networks' sizes, their first weights, and the schedule that they learn on."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ai import weights
from ai.doudizhu.master.features import input_sizes
from ai.doudizhu.master.model import OUTPUT_SIZES, Model
from ai.doudizhu.master.network import layer_shapes
from ai.training.doudizhu.auction import learn_bidding
from ai.training.doudizhu.selfplay import SelfPlay, duel
from ai.training.optimiser import Soap
from ai.weights import Weights

# Small enough to stay near the processor: training and search are bound by memory speed.
WIDTHS = {
    "actor": (256, 64, 64),
    "critic": (256, 64, 64),
    "bidder": (64, 64, 64),
    "reader": (128, 128, 64),
}
LEARNING_RATES = {"actor": 0.002, "critic": 0.003, "bidder": 0.001, "reader": 0.002}
WEIGHT_DECAY = 0.02
WARM_UP_STEPS = 40

GAMES_A_STEP = 192
EARLY = 0.1  # After this much of the run, noise is what limits learning, and batches double.
AUCTIONS_A_STEP = 24
DUEL_DEALS = 3000

# Each goes from its first value to its second over the run. selfplay.pyx says what they mean.
SETTINGS = {
    "temperature": (0.035, 0.012),
    "exploration": (0.06, 0.03),
    "trace_decay": (0.7, 0.7),
    "even_weight": (0.15, 0.08),
    "return_weight": (0.2, 0.2),
}


class CardsTrainer:
    def __init__(self, start: Weights | None = None) -> None:
        self._model = Model(random_weights() if start is None else start)
        self._gradient = Model({name: 0 * layer for name, layer in self._model.weights.items()})
        self._self_play = SelfPlay(self._model, self._gradient)
        self._optimisers = {name: Soap(layer) for name, layer in self._model.weights.items()}
        self._steps_since_start = 0

    def step(self, number: int, progress: float) -> int:
        settings = {name: a + (b - a) * progress for name, (a, b) in SETTINGS.items()}
        games = GAMES_A_STEP if progress < EARLY else 2 * GAMES_A_STEP
        self._self_play.play(games, 2 * number, settings)
        learn_bidding(self._model, self._gradient, AUCTIONS_A_STEP, 2 * number + 1)
        self._steps_since_start += 1
        pace = (1 - progress) * min(1, self._steps_since_start / WARM_UP_STEPS)
        layers = self._model.weights
        for name, gradient in self._gradient.weights.items():
            rate = pace * LEARNING_RATES[name.partition(".")[0]]
            layers[name] *= 1 - rate * WEIGHT_DECAY
            self._optimisers[name].step(gradient, rate)
            gradient.fill(0)
        return games

    def state(self) -> Weights:
        return self._model.weights

    def model(self) -> Weights:
        return {name: layer.astype(np.float16) for name, layer in self._model.weights.items()}

    def measure(self, earlier: Sequence[Path]) -> dict[str, float]:
        """The bare actor's share of wins against the run's first checkpoint and its latest."""
        return {
            f"against_{name}": (
                duel(self._model, Model(weights.load(earlier[index])), DUEL_DEALS)
                if earlier
                else 0.5  # It is itself the first.
            )
            for name, index in (("first", 0), ("previous", -1))
        }


def random_weights() -> Weights:
    """The roles start alike. First layers start mostly silent, as silent units cost nothing."""
    generator = np.random.default_rng(0)
    layers = {}
    for network, inputs in input_sizes().items():
        shapes = layer_shapes(inputs, (*WIDTHS[network], OUTPUT_SIZES[network]))
        for index, (copies, rows, columns) in enumerate(shapes):
            hidden = (0, (2 / rows) ** 0.5)
            mean, spread = [(-0.014, 0.1), hidden, hidden, (0, 0.01)][index]
            layer = generator.normal(mean, spread, (1, rows, columns))
            layers[f"{network}.{index}"] = layer.repeat(copies, axis=0)
    return layers
