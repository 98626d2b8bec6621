"""Backpropagation through the engine's networks."""

cimport cython
from libc.stdint cimport uintptr_t
from libc.string cimport memset

from ai.doudizhu.networks.network cimport aligned_copy, list_changes

import numpy as np

cdef Inputs NO_INPUTS


@cython.final
cdef class Gradient:
    """Sums the gradients of many evaluations, in arrays shaped like the network's layers.

    Evaluations that share most inputs go between one `begin` and its `end`. Each `add`
    backpropagates an error through the `evaluate` before it.
    """

    def __init__(self, Network network not None):
        self.network = network
        self.layers = [
            aligned_copy(np.broadcast_to(np.float32(0), layer.shape), np.float32)
            for layer in network.layers
        ]
        for index, layer in enumerate(self.layers):
            self.matrices[index] = <float*><uintptr_t>layer.ctypes.data

    cdef void begin(self, const Inputs* shared) noexcept nogil:
        self.network.share(&self.shared, shared)
        memset(self.shared_error, 0, self.network.widths[0] * sizeof(float))

    cdef const float* evaluate(self, const Inputs* inputs, int role) noexcept nogil:
        self.role = role
        self.network.evaluate(&self.shared, inputs, role, self.outputs, self.entering)
        return self.outputs

    cdef void add(self, const float* errors) noexcept nogil:
        """Given the gradient of the loss at each output."""
        cdef float[2][MAX_WIDTH] passed_down
        cdef float* target
        cdef float* lower
        cdef int layer, rows, width, unit, offset
        for layer in range(self.network.depth - 1, 0, -1):
            rows, width = self.network.widths[layer - 1], self.network.widths[layer]
            offset, lower = self.network.offset(layer, self.role), passed_down[layer & 1]
            target = self.matrices[layer] + offset
            self.network.kernels.scatter(target, width, &self.entering[layer], errors)
            for unit in range(width):
                target[rows * width + unit] += errors[unit]
            memset(lower, 0, rows * sizeof(float))
            self.network.kernels.project(
                self.network.matrices[layer] + offset, width, &self.entering[layer], errors, lower
            )
            errors = lower
        width = self.network.widths[0]
        self.network.kernels.scatter(self.matrices[0], width, self.entering, errors)
        for unit in range(width):
            self.shared_error[unit] += errors[unit]

    cdef void end(self) noexcept nogil:
        list_changes(&NO_INPUTS, &self.shared.inputs, self.entering)
        self.network.kernels.scatter(
            self.matrices[0], self.network.widths[0], self.entering, self.shared_error
        )
