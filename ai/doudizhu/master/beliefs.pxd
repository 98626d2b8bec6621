from .cards cimport MAX_HAND, RANKS, Cards
from .chance cimport Chance
from .position cimport Position

cdef enum:
    COUNTS = 5  # Of one rank: none to four.

cdef struct Beliefs:
    Cards pool  # The unseen cards, less those that the landlord is known to hold.
    int wanted  # How many of them the next player holds.
    double[RANKS][COUNTS] weights  # Of the next player holding so many of a rank.
    double[RANKS + 1][MAX_HAND + 1] totals  # Of holding so many cards from this rank up.

cdef void form_beliefs(Beliefs* beliefs, const Position* position, const float* reading) noexcept nogil
cdef Cards draw_share(const Beliefs* beliefs, Chance* chance) noexcept nogil
cdef int list_shares(const Beliefs* beliefs, Cards* shares, double* chances, int room) noexcept nogil
cdef void deal_share(Position* position, const Beliefs* beliefs, Cards share) noexcept nogil
cdef void reading_errors(const Beliefs* beliefs, const Position* position, float* errors) noexcept nogil
