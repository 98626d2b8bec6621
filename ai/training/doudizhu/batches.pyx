"""Runs the engine's networks over batches of rows, which are sorted by role."""

from ai.doudizhu.master.inputs cimport Inputs
from ai.doudizhu.master.network cimport OUTPUTS, Network, Stem, Trace

from .rows cimport read_row

import numpy as np

cdef enum:
    MAX_GROUP = 16  # Rows that share a stem.


def run(Network network not None, const unsigned char[:, ::1] rows, by_role):
    cdef Stem stem
    cdef Trace[MAX_GROUP] traces
    cdef int role, stop, start = 0, count, index, output
    outputs = np.empty((len(rows), OUTPUTS), np.float32)
    cdef float[:, ::1] filled = outputs
    for role, stop in enumerate(np.cumsum(by_role)):
        while start < stop:
            count = evaluate_group(network, rows, role, start, stop, &stem, traces)
            for index in range(count):
                for output in range(OUTPUTS):
                    filled[start + index, output] = traces[index].outputs[output]
            start += count
    return outputs


def add_gradient(
    Network network not None, Network gradient not None, const unsigned char[:, ::1] rows, by_role,
    const float[:, ::1] errors,
):
    cdef Stem stem
    cdef Trace[MAX_GROUP] traces
    cdef int role, stop, start = 0, count
    for role, stop in enumerate(np.cumsum(by_role)):
        while start < stop:
            count = evaluate_group(network, rows, role, start, stop, &stem, traces)
            network.add_gradient(gradient, &stem, traces, &errors[start, 0], count)
            start += count


cdef int evaluate_group(
    Network network, const unsigned char[:, ::1] rows, int role, int start, int stop, Stem* stem,
    Trace* traces,
) noexcept nogil:
    """Evaluate a row and those like it that follow, the plays of one turn, and count them."""
    cdef Inputs inputs
    cdef int count = 0, length = rows.shape[1]
    while count < min(stop - start, MAX_GROUP):
        if not alike(&rows[start, 0], &rows[start + count, 0], length):
            break
        read_row(&rows[start + count, 0], length, &inputs)
        if count == 0:
            network.begin(stem, &inputs, role)
        network.evaluate(stem, &inputs, &traces[count])
        count += 1
    return count


cdef inline bint alike(const unsigned char* one, const unsigned char* other, int length) noexcept nogil:
    cdef int changed = 0, used = 0, index
    for index in range(length):
        changed += one[index] != other[index]
        used += other[index] != 0
    return 3 * changed <= 2 * used
