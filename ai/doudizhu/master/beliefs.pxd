from .chance cimport Chance
from .guess cimport Guess
from .network cimport Network, Stem
from .position cimport Position
from .tells cimport Tells


cdef class Beliefs:
    cdef Network reader
    cdef Stem stem
    cdef Position position
    cdef Tells tells

    cdef void form(self, const Position* position, const Tells* tells) noexcept nogil
    cdef Guess draw(self, Chance* chance) noexcept nogil
    cdef int list_all(self, Guess* guesses, double* chances, int room) noexcept nogil
    cdef int list_from(
        self, Guess guess, double chance, Guess* guesses, double* chances
    ) noexcept nogil
    cdef void weigh(self, const Guess* guess, float* chances) noexcept nogil
