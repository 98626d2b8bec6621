"""One network in training: its weights, their optimisers, and their running mean."""

from collections.abc import Sequence

import numpy as np

from ai.doudizhu.networks.network import layer_shapes
from ai.training.optimiser import Soap
from ai.weights import Array, Weights, layers_of, prefixed, with_prefix

WEIGHT_DECAY = 0.02
WARM_UP_STEPS = 50
AXES_EVERY = 200  # Steps between refreshes of the optimiser's eigenvectors.
MEAN_SPAN = 0.06  # The share of the run so far that the mean remembers.


class Learner:
    """A model holds a running mean of the weights, which is less noisy than their latest values."""

    def __init__(self, name: str, saved: Weights) -> None:
        """`saved` is a state, or else a model."""
        self._name = name
        self._mean = [layer.astype(np.float32) for layer in layers_of(name, saved)]
        self._layers = layers_of(f"learner.{name}", saved) or [x.copy() for x in self._mean]
        self._optimisers = [
            Soap(layer, AXES_EVERY, with_prefix(f"optimiser.{name}.{index}.", saved))
            for index, layer in enumerate(self._layers)
        ]

    def learn(self, gradients: Sequence[Array], rate: float, updates: int) -> None:
        rate *= min((self._optimisers[0].steps + 1) / WARM_UP_STEPS, 1)
        parts = zip(self._layers, self._mean, self._optimisers, gradients, strict=True)
        for layer, mean, optimiser, gradient in parts:
            layer *= 1 - rate * WEIGHT_DECAY
            optimiser.step(gradient, rate)
            mean += (layer - mean) / (1 + MEAN_SPAN * updates)

    def latest(self) -> Weights:
        return self._named(self._layers)

    def mean(self) -> Weights:
        return self._named(self._mean)

    def state(self) -> Weights:
        state = self.mean() | prefixed("learner.", self.latest())
        for index, optimiser in enumerate(self._optimisers):
            state |= prefixed(f"optimiser.{self._name}.{index}.", optimiser.state())
        return state

    def _named(self, layers: list[Array]) -> Weights:
        return {f"{self._name}.{index}": layer for index, layer in enumerate(layers)}


def random_network(name: str, inputs: int, widths: Sequence[int], seed: int) -> Weights:
    """The roles start alike. The first layer starts mostly silent, as silent units cost nothing."""
    generator, layers = np.random.default_rng([seed, *name.encode()]), {}
    for index, (copies, rows, columns) in enumerate(layer_shapes(inputs, widths)):
        centre, spread = {0: (-0.012, 0.08), len(widths): (0, 0.01)}.get(
            index, (0, (2 / rows) ** 0.5)
        )
        layer = generator.normal(centre, spread, (1, rows, columns))
        layers[f"{name}.{index}"] = layer.repeat(copies, axis=0)
    return layers
