from .cards cimport Cards

cdef struct Plan:
    Cards loose  # What is left once the straights and pair runs are taken out.
    int plays

cdef Plan plan_for(Cards hand) noexcept nogil
