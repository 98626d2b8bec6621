"""A small rectified network that skips every zero, in its inputs and in its hidden layers."""

cimport cython
from libc.stdint cimport uint64_t, uintptr_t
from libc.string cimport memset

import numpy as np

from .cards cimport lowest_bit
from .position cimport ROLES

cdef enum:
    CACHE_LINE = 64

cdef float[MAX_WIDTH] ZEROS
cdef Inputs NO_INPUTS
cdef Kernels[MAX_KERNELS] USABLE

KERNELS = tuple([USABLE[index].name.decode() for index in range(usable_kernels(USABLE))])


def layer_shapes(inputs, widths):
    """(copies, rows, columns) of each layer. Above the first, a role has its own, with a bias row."""
    first, second, third = widths
    return [
        (1, inputs, first),
        (ROLES, first + 1, second),
        (ROLES, second + 1, third),
        (ROLES, third + 1, OUTPUTS),
    ]


@cython.final
cdef class Network:
    """Holds a copy of `layers`, which training changes in place. Threads may share a network."""

    def __init__(self, layers, inputs, kernels=None):
        widths = [layer.shape[-1] if layer.ndim else 0 for layer in layers[:-1]]
        shapes = layer_shapes(inputs, widths)
        if [layer.shape for layer in layers] != shapes or not all(
            [width in range(BLOCK, MAX_WIDTH + 1, BLOCK) for width in widths]
        ):
            raise ValueError("these weights do not fit the network")
        self.kernels = USABLE[KERNELS.index(kernels) if kernels else len(KERNELS) - 1]
        self.layers = [aligned_copy(layer, np.float32) for layer in layers]
        for index, layer in enumerate(self.layers):
            copies, rows, columns = layer.shape
            self.matrices[index] = <float*><uintptr_t>layer.ctypes.data
            self.widths[index] = columns
            self.role_strides[index] = rows * columns if copies > 1 else 0
        if layers[0].dtype == np.float16 and self.kernels.gather_halves != NULL:
            # The same numbers in half the room, so that more of them stay in the cache.
            self.half_first_layer = aligned_copy(layers[0], np.float16)
            self.halves = <uint16_t*><uintptr_t>self.half_first_layer.ctypes.data
            self.layers[0].flags.writeable = False

    cdef void begin(self, Stem* stem, const Inputs* inputs, int role) noexcept nogil:
        stem.inputs, stem.role = inputs[0], role
        list_changes(&NO_INPUTS, inputs, &stem.active)
        self.gather_first(&stem.active, ZEROS, stem.sum)

    cdef void evaluate(self, const Stem* stem, const Inputs* inputs, Trace* trace) noexcept nogil:
        """The fewer bits `inputs` and the stem's differ in, the less this costs."""
        cdef float[MAX_WIDTH] sum
        cdef Sparse* entering = trace.entering
        cdef int layer, rows
        cdef float* matrix
        list_changes(&stem.inputs, inputs, entering)
        self.gather_first(entering, stem.sum, sum)
        for layer in range(1, LAYERS):
            rows, matrix = self.widths[layer - 1], self.matrix(layer, stem.role)
            self.kernels.rectify(sum, rows, &entering[layer])
            self.kernels.gather(
                matrix, self.widths[layer], &entering[layer], matrix + rows * self.widths[layer],
                &trace.outputs[0] if layer == LAYERS - 1 else &sum[0],
            )

    cdef void add_gradient(
        self, Network gradient, const Stem* stem, const Trace* traces, const float* errors,
        int count,
    ) noexcept nogil:
        """Backpropagate `count` evaluations of one stem, given an error for each output of each."""
        cdef float[LAYERS][MAX_WIDTH] layer_errors
        cdef float[MAX_WIDTH] stem_error
        cdef const float* error
        cdef const Sparse* entering
        cdef float* target
        cdef int index, layer, rows, width, unit
        memset(stem_error, 0, self.widths[0] * sizeof(float))
        for index in range(count):
            error = errors + index * self.widths[LAYERS - 1]
            entering = &traces[index].entering[0]
            for layer in range(LAYERS - 1, 0, -1):
                rows, width = self.widths[layer - 1], self.widths[layer]
                target = gradient.matrix(layer, stem.role)
                self.kernels.scatter(target, width, &entering[layer], error)
                for unit in range(width):
                    target[rows * width + unit] += error[unit]
                memset(layer_errors[layer], 0, rows * sizeof(float))
                self.kernels.project(
                    self.matrix(layer, stem.role), width, &entering[layer], error, layer_errors[layer]
                )
                error = layer_errors[layer]
            self.kernels.scatter(gradient.matrices[0], self.widths[0], entering, error)
            for unit in range(self.widths[0]):
                stem_error[unit] += error[unit]
        self.kernels.scatter(gradient.matrices[0], self.widths[0], &stem.active, stem_error)

    cdef void gather_first(self, const Sparse* input, const float* start, float* sum) noexcept nogil:
        if self.halves:
            self.kernels.gather_halves(self.halves, self.widths[0], input, start, sum)
        else:
            self.kernels.gather(self.matrices[0], self.widths[0], input, start, sum)

    cdef float* matrix(self, int layer, int role) noexcept nogil:
        return self.matrices[layer] + role * self.role_strides[layer]


cdef inline void list_changes(const Inputs* old, const Inputs* new, Sparse* changes) noexcept nogil:
    cdef int count = 0, word, bit
    cdef uint64_t changed
    for word in range((max(old.size, new.size) + 63) // 64):
        changed = old.words[word] ^ new.words[word]
        while changed:
            bit = lowest_bit(changed)
            changed &= changed - 1
            changes.index[count] = 64 * word + bit
            changes.value[count] = 2 * <int>(new.words[word] >> bit & 1) - 1
            count += 1
    changes.count = count


cdef aligned_copy(layer, dtype):
    """Rows that straddle cache lines load at half the speed."""
    room = np.empty(layer.size + CACHE_LINE, dtype)
    start = -room.ctypes.data % CACHE_LINE // room.itemsize
    copy = room[start : start + layer.size].reshape(layer.shape)
    copy[...] = layer
    return copy
