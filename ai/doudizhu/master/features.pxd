from .cards cimport Cards
from .inputs cimport Inputs
from .moves cimport Play
from .position cimport ROLES, Position

cdef struct Sight:  # What the player to move knows. The actor is given nothing else.
    Inputs table  # The inputs that no move changes.
    Cards hand, unseen
    Play standing
    int role, owner
    int next_count, previous_count
    int plays_needed

cdef struct Tells:  # By role, the finer points of how each has played, as sets of ranks.
    Cards[ROLES] singles, spares
    Cards[ROLES] skipped_singles, skipped_pairs  # Lower answers than the one that was made.
    Cards[ROLES] passed_singles, passed_pairs, passed_triplets  # Plays let stand.

cdef void note_tells(Tells* tells, const Position* position, Play play) noexcept nogil
cdef void reader_inputs(const Position* position, const Tells* tells, Inputs* inputs) noexcept nogil
cdef void look(const Position* position, Sight* sight) noexcept nogil
cdef void actor_inputs(const Sight* sight, const Play* play, Inputs* inputs) noexcept nogil
cdef void critic_inputs(const Position* position, Inputs* inputs) noexcept nogil
cdef void bidder_inputs(Cards hand, const int* bids, int spoken, Inputs* inputs) noexcept nogil
