"""SOAP (Vyas et al., 2024): Adam, run along the principal axes of each layer's gradients.

One-hot inputs are strongly correlated, which slows plain Adam down.
"""

from types import ModuleType

import numpy as np

from ai.weights import Array

MOMENTUM = 0.9
VARIANCE_DECAY = 0.99
COVARIANCE_DECAY = 0.97
COVARIANCE_EVERY = 4
EPSILON = 1e-8


class Soap:
    """Updates a matrix, or a stack of them, in place. Its state is rebuilt in a few dozen steps."""

    def __init__(self, weights: Array, axes_every: int = 120, xp: ModuleType = np) -> None:
        """`xp` is the library that the weights belong to: NumPy or PyTorch."""
        self._weights, self._axes_every, self._xp = weights, axes_every, xp
        self._steps = 0
        self._momentum = xp.zeros_like(weights)
        self._variance = xp.zeros_like(weights)
        self._covariances = [0 * (side @ side.mT) for side in (weights, weights.mT)]
        self._axes = [
            zeros + xp.eye(zeros.shape[-1], dtype=zeros.dtype, device=zeros.device)
            for zeros in self._covariances
        ]

    def step(self, gradient: Array, rate: float) -> None:
        """Move against the gradient."""
        self._steps += 1
        steps, early = self._steps, self._steps < self._axes_every
        if early or steps % COVARIANCE_EVERY == 0:
            for covariance, side in zip(self._covariances, (gradient, gradient.mT), strict=True):
                covariance *= COVARIANCE_DECAY
                covariance += side @ side.mT
        if steps % self._axes_every == 0 or (early and steps.bit_count() == 1):
            self._turn_axes()
        left, right = self._axes
        turned = left.mT @ gradient @ right
        self._momentum += (1 - MOMENTUM) * (turned - self._momentum)
        self._variance += max(1 - VARIANCE_DECAY, 1 / steps) * (turned * turned - self._variance)
        spread = self._xp.sqrt(self._variance)
        # The floor keeps rounding noise along unused axes from being blown up into steps.
        update = self._momentum / (spread + (1e-3 * spread.mean() + EPSILON))
        self._weights -= left @ (rate * update) @ right.mT

    def _turn_axes(self) -> None:
        xp = self._xp
        # In single precision a graphics card may fail to converge.
        doubles = (xp.asarray(covariance, dtype=xp.float64) for covariance in self._covariances)
        axes = [xp.asarray(xp.linalg.eigh(double)[1], dtype=xp.float32) for double in doubles]
        left, right = (old.mT @ new for old, new in zip(self._axes, axes, strict=True))
        self._momentum = left.mT @ self._momentum @ right
        self._variance = (left * left).mT @ self._variance @ (right * right)
        self._axes = axes
