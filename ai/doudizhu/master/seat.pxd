from .beliefs cimport Beliefs
from .cards cimport Cards
from .chance cimport Chance
from .guess cimport Guess
from .memo cimport Memo
from .model cimport Auction, Model
from .moves cimport Play
from .position cimport Position


cdef class Seat:
    cdef Model model
    cdef Position position  # The unseen cards lie arbitrarily.
    cdef Beliefs beliefs
    cdef Play favourite
    cdef Memo memo

    cdef Position guess(self, Chance* chance) noexcept nogil
    cdef float credence(self, const Guess* guess) noexcept nogil
    cdef int list_deals(self, Guess* guesses, double* chances, int room) noexcept nogil
    cdef int read_plays(self, moves, Play* plays) except -1

cdef Cards pack(ranks) except? 0
cdef Auction read_auction(view) except *
