from .guess cimport Guess
from .inputs cimport Inputs
from .position cimport Position
from .value cimport Value

cdef enum Style:  # How a player chooses. The reader is trained on them all.
    UNKNOWN
    SHARP  # As the actor does.
    LOOSE  # Sensibly, but often another way.
    PLAIN  # By rules of thumb.
    CARELESS
    STYLES

cdef void reader_inputs(const Position* position, const int* styles, Inputs* inputs) noexcept nogil
cdef void put_guess(Inputs* inputs, const Guess* guess, const Position* position) noexcept nogil
cdef void judge_inputs(
    const Position* position, const int* styles, Value value, Inputs* inputs
) noexcept nogil
