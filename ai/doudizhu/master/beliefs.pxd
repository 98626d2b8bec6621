from .chance cimport Chance
from .guess cimport Guess
from .model cimport Model
from .network cimport SharedSum
from .position cimport ROLES, Position


cdef class Beliefs:
    cdef Model model
    cdef SharedSum shared
    cdef Position position
    cdef int[ROLES] styles

    cdef void form(self, const Position* position, const int* styles) noexcept nogil
    cdef Guess propose(self, Chance* chance) noexcept nogil
    cdef float judge(self, const Guess* guess) noexcept nogil
    cdef int list_all(self, Guess* guesses, double* chances, int room) noexcept nogil
    cdef int list_from(
        self, Guess guess, double chance, Guess* guesses, double* chances
    ) noexcept nogil

cdef void read_odds(const Guess* guess, const float* outputs, float* chances) noexcept nogil
