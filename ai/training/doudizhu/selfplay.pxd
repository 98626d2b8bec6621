from ai.doudizhu.master.chance cimport Chance
from ai.doudizhu.master.model cimport Model
from ai.doudizhu.master.moves cimport Play
from ai.doudizhu.master.position cimport Position
from ai.doudizhu.master.value cimport Value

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
    Value proved  # and what it should have been, by TD(lambda).
    Value surprise  # How much more the play taken proved to be worth than the critic said.


cdef class SelfPlay:
    cdef readonly Model model
    cdef readonly int count, games
    cdef Choice* choices
    cdef Chance chance
    cdef int candidates
    cdef float temperature

    cdef void play_game(self) noexcept nogil
    cdef Play choose(
        self, Choice* choice, const Play* plays, int count, float exploration
    ) noexcept nogil
    cdef void value_candidates(self, Choice* choice) noexcept nogil
    cdef void look_back(self, float trace_decay) noexcept nogil
