from ai.doudizhu.engine.moves cimport Play
from ai.doudizhu.engine.position cimport Position
from ai.doudizhu.engine.rng cimport Rng
from ai.doudizhu.engine.value cimport Value
from ai.doudizhu.networks.model cimport Model

cdef enum:
    MAX_CANDIDATES = 5

cdef struct Choice:  # A turn that was not forced.
    Position position
    int count, taken
    bint on_policy  # False if the play was taken at random.
    bint ends_game
    Play[MAX_CANDIDATES] candidates  # The favourite first.
    float[MAX_CANDIDATES] scores, policy
    Value[MAX_CANDIDATES] values  # The critic's, of the next choice after each candidate.
    Value predicted  # The critic's value of this position,
    Value target  # and what it should have been, by TD(lambda).
    Value surprise  # How much more the play taken proved to be worth than predicted.


cdef class SelfPlay:
    cdef readonly Model model
    cdef readonly int count, games
    cdef Choice* choices
    cdef Rng rng
    cdef int candidates
    cdef float temperature

    cdef void play_game(self) noexcept nogil
    cdef Play choose(
        self, Choice* choice, const Play* plays, int count, float exploration
    ) noexcept nogil
    cdef void value_candidates(self, Choice* choice) noexcept nogil
    cdef void set_targets(self, float trace_decay) noexcept nogil
