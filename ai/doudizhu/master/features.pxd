from .cards cimport Cards
from .inputs cimport Inputs
from .moves cimport Play
from .position cimport Position

cdef struct Sight:  # What the player to move knows. The actor is given nothing else.
    Inputs table  # The inputs that no move changes.
    Cards hand, unseen
    Play standing
    int role, owner
    int next_count, previous_count
    int plays_needed

cdef void look(const Position* position, Sight* sight) noexcept nogil
cdef void actor_inputs(const Sight* sight, const Play* play, Inputs* inputs) noexcept nogil
cdef void critic_inputs(const Position* position, Inputs* inputs) noexcept nogil
cdef void bidder_inputs(Cards hand, const int* bids, int spoken, Inputs* inputs) noexcept nogil
