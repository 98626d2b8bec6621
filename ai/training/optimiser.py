"""SOAP (Vyas et al., 2024): Adam, run along the principal axes of each layer's gradients.

One-hot inputs are strongly correlated, which slows plain Adam down.
"""

import numpy as np

from ai.weights import Array

MOMENTUM = 0.9
VARIANCE_DECAY = 0.99
COVARIANCE_DECAY = 0.97
COVARIANCE_EVERY = 4
AXES_EVERY = 120
EPSILON = 1e-8


class Soap:
    """Updates a matrix, or a stack of them, in place. Its state is rebuilt in a few dozen steps."""

    def __init__(self, weights: Array) -> None:
        self._weights = weights
        self._steps = 0
        self._momentum = np.zeros_like(weights)
        self._variance = np.zeros_like(weights)
        *stack, rows, columns = weights.shape
        self._covariances = [np.zeros((*stack, n, n), np.float32) for n in (rows, columns)]
        self._axes = [
            np.eye(n, dtype=np.float32) + np.zeros((*stack, 1, 1), np.float32)
            for n in (rows, columns)
        ]

    def step(self, gradient: Array, rate: float) -> None:
        """Move against the gradient."""
        self._steps += 1
        steps = self._steps
        if steps < AXES_EVERY or steps % COVARIANCE_EVERY == 0:
            for covariance, side in zip(self._covariances, (gradient, gradient.mT), strict=True):
                covariance *= COVARIANCE_DECAY
                covariance += side @ side.mT
        if steps % AXES_EVERY == 0 or (steps < AXES_EVERY and steps.bit_count() == 1):
            self._turn_axes()
        left, right = self._axes
        turned = left.mT @ gradient @ right
        self._momentum += (1 - MOMENTUM) * (turned - self._momentum)
        self._variance += max(1 - VARIANCE_DECAY, 1 / steps) * (turned * turned - self._variance)
        spread = np.sqrt(self._variance)
        # The floor keeps rounding noise along unused axes from being blown up into steps.
        update = self._momentum / (spread + (1e-3 * spread.mean() + EPSILON))
        self._weights -= left @ (rate * update) @ right.mT

    def _turn_axes(self) -> None:
        axes = [np.linalg.eigh(covariance)[1] for covariance in self._covariances]
        left, right = (old.mT @ new for old, new in zip(self._axes, axes, strict=True))
        self._momentum = left.mT @ self._momentum @ right
        self._variance = (left * left).mT @ self._variance @ (right * right)
        self._axes = axes
