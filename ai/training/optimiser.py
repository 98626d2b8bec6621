"""SOAP (Vyas et al., 2024): Adam, run along the principal axes of each layer's gradients.

One-hot inputs are strongly correlated, which slows plain Adam down.
"""

import numpy as np

from ai.weights import Array, Weights

MOMENTUM = 0.9
VARIANCE_DECAY = 0.99
COVARIANCE_DECAY = 0.97
COVARIANCE_EVERY = 4
EPSILON = 1e-8


class Soap:
    """Updates a matrix, or a stack of them, in place."""

    def __init__(self, weights: Array, axes_every: int = 120, state: Weights | None = None) -> None:
        """Without a saved `state`, it builds one up in a few dozen steps."""
        self._weights, self._axes_every = weights, axes_every
        state = state or _first_state(weights)
        self.steps = int(state["steps"])
        self._momentum, self._variance = state["momentum"], state["variance"]
        self._covariances = state["row_covariance"], state["column_covariance"]
        self._axes = state["row_axes"], state["column_axes"]

    def state(self) -> Weights:
        return _state(self.steps, self._momentum, self._variance, self._covariances, self._axes)

    def step(self, gradient: Array, rate: float) -> None:
        """Move against the gradient."""
        self.steps += 1
        steps, early = self.steps, self.steps < self._axes_every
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
        spread = np.sqrt(self._variance)
        # The floor keeps rounding noise along unused axes from being blown up into steps.
        update = self._momentum / (spread + (1e-3 * spread.mean() + EPSILON))
        self._weights -= left @ (rate * update) @ right.mT

    def _turn_axes(self) -> None:
        rows, columns = map(_principal_axes, self._covariances)
        left, right = self._axes[0].mT @ rows, self._axes[1].mT @ columns
        self._momentum = left.mT @ self._momentum @ right
        self._variance = (left * left).mT @ self._variance @ (right * right)
        self._axes = rows, columns


def _principal_axes(covariance: Array) -> Array:
    axes = np.linalg.eigh(covariance)[1]
    # Unused inputs leave numbers so small that they turn denormal, which is slow.
    return np.where(np.abs(axes) < 1e-9, 0, axes)


def _first_state(weights: Array) -> Weights:
    rows, columns = (np.zeros_like(side @ side.mT) for side in (weights, weights.mT))
    row_axes, column_axes = (x + np.eye(x.shape[-1], dtype=x.dtype) for x in (rows, columns))
    momentum, variance = np.zeros_like(weights), np.zeros_like(weights)
    return _state(0, momentum, variance, (rows, columns), (row_axes, column_axes))


def _state(
    steps: int,
    momentum: Array,
    variance: Array,
    covariances: tuple[Array, Array],
    axes: tuple[Array, Array],
) -> Weights:
    return {
        "steps": np.array(steps),
        "momentum": momentum,
        "variance": variance,
        "row_covariance": covariances[0],
        "column_covariance": covariances[1],
        "row_axes": axes[0],
        "column_axes": axes[1],
    }
