"""Where the networks learn: on the processor, or through PyTorch on a graphics card."""

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, Protocol

import numpy as np
from numpy.typing import DTypeLike

from ai.doudizhu.master.model import Model
from ai.training.doudizhu import batches
from ai.weights import Array, Weights

Tensor = Any  # An array on the device.
Errors = Callable[[Tensor], Tensor]  # From a network's outputs to the gradient of its loss.


class Device(Protocol):
    """Rows of inputs come sorted by role, with the number that each role has."""

    arrays: ModuleType  # NumPy or PyTorch. Training keeps to what the two have in common.
    weights: dict[str, Tensor]

    def allocate(self, shape: tuple[int, ...], dtype: DTypeLike) -> Array:
        """Zeros, in memory that `put` reads quickly."""

    def put(self, array: Array) -> Tensor: ...

    def get(self, tensor: Tensor) -> Array: ...

    def run(self, network: str, rows: Tensor, by_role: Sequence[int]) -> Tensor: ...

    def gradient(
        self, network: str, rows: Tensor, by_role: Sequence[int], errors: Errors
    ) -> Sequence[Tensor]:
        """One for each layer."""


class Processor:
    arrays: ModuleType = np

    def __init__(self, weights: Weights) -> None:
        weights = {name: layer.astype(np.float32) for name, layer in weights.items()}
        self._model, self._gradient = Model(weights), Model(weights)
        self.weights = self._model.weights
        self._chance = np.random.default_rng(0)

    def allocate(self, shape: tuple[int, ...], dtype: DTypeLike) -> Array:
        return np.zeros(shape, dtype)

    def put(self, array: Array) -> Array:
        return array.copy()

    def get(self, tensor: Array) -> Array:
        return tensor.copy()

    def run(self, network: str, rows: Array, by_role: Sequence[int]) -> Array:
        return batches.run(getattr(self._model, network), rows, by_role)

    def gradient(
        self, network: str, rows: Array, by_role: Sequence[int], errors: Errors
    ) -> Sequence[Array]:
        learner, gradient = getattr(self._model, network), getattr(self._gradient, network)
        layers: list[Array] = gradient.layers
        for layer in layers:
            layer.fill(0)
        found = errors(self.run(network, rows, by_role))
        # Skipping most small errors and enlarging the rest teaches as much for less work.
        sizes = np.abs(found).sum(axis=1)
        chances = np.minimum(sizes / max(sizes.mean(), 1e-9), 1)
        kept = np.flatnonzero(self._chance.random(len(rows)) < chances)
        kept_by_role = np.diff(np.searchsorted(kept, np.cumsum(by_role)), prepend=0).tolist()
        enlarged = found[kept] / chances[kept, None]
        batches.add_gradient(learner, gradient, rows[kept], kept_by_role, enlarged)
        return layers
