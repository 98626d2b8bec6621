# A way to split a hand into plays. A chain is a straight or a run of pairs.

from libc.stdint cimport uint64_t

from .cards cimport Cards, above, at_least, run_starts

cdef enum:
    CHAIN_BITS = 12

cdef struct Plan:
    Cards loose  # What is left once the straights and pair runs are taken out.
    uint64_t chains  # Of each, four bits for its width, its length and its lowest rank.
    int plays

cdef Plan plan_for(Cards hand) noexcept nogil


cdef inline int chains_topped(Plan plan, Cards rival, Cards other_rival) noexcept nogil:
    """How many of the plan's chains either hand holds a higher one of."""
    cdef int topped = 0, width, length
    cdef Cards starts
    while plan.chains:
        width, length = plan.chains >> 8 & 15, plan.chains >> 4 & 15
        starts = run_starts(at_least(rival, width), length)
        starts |= run_starts(at_least(other_rival, width), length)
        topped += above(starts, plan.chains & 15) != 0
        plan.chains >>= CHAIN_BITS
    return topped
