from .cards cimport Cards
from .chance cimport Chance
from .model cimport Auction, Model

cdef enum:
    NOBODY = -1

cdef int finish(Model model, const Cards* hands, Auction* auction, Chance* chance) noexcept nogil
