from ai.doudizhu.engine.guess cimport Guess
from ai.doudizhu.engine.position cimport Position
from ai.doudizhu.engine.value cimport Value

from .inputs cimport Inputs

cdef enum Style:  # How a player chooses. The reader is trained on them all.
    UNKNOWN
    SHARP  # As the actor does.
    LOOSE  # Sensibly, but often another way.
    PLAIN  # By rules of thumb.
    CARELESS
    STYLES

cdef void reader_inputs(const Position* position, const int* styles, Inputs* inputs) noexcept nogil
cdef void put_guess(Inputs* inputs, const Guess* guess, const Position* position) noexcept nogil
cdef void deal_weigher_inputs(
    const Position* position, const int* styles, Value value, Inputs* inputs
) noexcept nogil
