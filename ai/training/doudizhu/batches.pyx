"""Runs the engine's networks over batches of rows, which are sorted by role."""

from ai.doudizhu.master.inputs cimport Inputs
from ai.doudizhu.master.network cimport OUTPUTS, Network, Stem, Trace

from .rows cimport read_row

import numpy as np

cdef enum:
    GROUP = 4  # Neighbouring rows are mostly plays of one turn, and so can share a stem.


def run(Network network not None, const unsigned char[:, ::1] rows, by_role):
    cdef Stem stem
    cdef Trace[GROUP] traces
    cdef int index, output, start, count
    outputs = np.empty((len(rows), OUTPUTS), np.float32)
    cdef float[:, ::1] filled = outputs
    for role, start, count in groups(by_role):
        evaluate(network, rows, role, start, count, &stem, traces)
        for index in range(count):
            for output in range(OUTPUTS):
                filled[start + index, output] = traces[index].outputs[output]
    return outputs


def add_gradient(
    Network network not None, Network gradient not None, const unsigned char[:, ::1] rows, by_role,
    const float[:, ::1] errors,
):
    cdef Stem stem
    cdef Trace[GROUP] traces
    cdef int start, count
    for role, start, count in groups(by_role):
        evaluate(network, rows, role, start, count, &stem, traces)
        network.add_gradient(gradient, &stem, traces, &errors[start, 0], count)


def groups(by_role):
    stop = 0
    for role, count in enumerate(by_role):
        first, stop = stop, stop + count
        for start in range(first, stop, GROUP):
            yield role, start, min(<int>GROUP, stop - start)


cdef void evaluate(
    Network network, const unsigned char[:, ::1] rows, int role, int start, int count, Stem* stem,
    Trace* traces,
) noexcept nogil:
    cdef Inputs inputs
    cdef int index
    for index in range(count):
        read_row(&rows[start + index, 0], rows.shape[1], &inputs)
        if index == 0:
            network.begin(stem, &inputs, role)
        network.evaluate(stem, &inputs, &traces[index])
