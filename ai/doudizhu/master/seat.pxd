from .beliefs cimport Beliefs
from .cards cimport Cards
from .memo cimport Memo
from .model cimport Model
from .moves cimport Play
from .position cimport Position


cdef class Seat:
    cdef Model model
    cdef Position position  # The unseen cards lie arbitrarily.
    cdef readonly Beliefs beliefs
    cdef Memo memo

    cdef int read_plays(self, moves, Play* plays) except -1

cdef Cards pack(ranks) except? 0
cdef tuple unpack(Cards cards)
