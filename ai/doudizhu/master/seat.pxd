from .beliefs cimport Beliefs
from .cards cimport Cards
from .chance cimport Chance
from .model cimport Model
from .moves cimport Play
from .position cimport ROLES, Position

cdef struct Auction:  # Seats are numbered from the first bidder.
    int[ROLES] bids  # A pass is 0.
    int spoken


cdef class Seat:
    cdef Model model
    cdef Position position  # The unseen cards lie arbitrarily.
    cdef Beliefs beliefs
    cdef Auction auction
    cdef int first_bidder  # As a role.

    cdef Position guess(self, Chance* chance) noexcept nogil
    cdef float fit_to_bids(self, const Position* position) noexcept nogil
    cdef int read_plays(self, moves, Play* plays) except -1

cdef Cards pack(ranks) except? 0
cdef Auction read_auction(view) except *
cdef float chance_of_bid(Model model, Cards hand, const Auction* auction, int bidder) noexcept nogil
