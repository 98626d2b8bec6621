from libc.math cimport expf

from ai.doudizhu.engine.cards cimport Cards
from ai.doudizhu.engine.moves cimport Play
from ai.doudizhu.engine.position cimport Position
from ai.doudizhu.engine.rules cimport Rules
from ai.doudizhu.engine.value cimport Value

from .network cimport Network

cdef enum:
    SHORTLIST = 5  # Plays that the fast policy lets through to the actor.

cdef enum:  # The critic's outputs.
    WIN_LOGIT
    LOG_EXTRA_WON  # Extra: what bombs and springs still to come add, in current stakes.
    LOG_EXTRA_LOST


cdef class Model:
    cdef readonly Network actor, fast_policy, critic, bidder, reader, deal_weigher
    cdef readonly bint variants  # Whether it is for the variants, or else for the classic game.

    cdef void score_plays(
        self, const Position* position, const Play* plays, int count, float* scores
    ) noexcept nogil
    cdef void score_shortlist(
        self, const Position* position, const Play* plays, int count, float* scores
    ) noexcept nogil
    cdef Play favourite(self, const Position* position) noexcept nogil
    cdef Value value(self, const Position* position) noexcept nogil
    cdef void score_bids(
        self, Cards hand, Rules rules, const int* bids, int spoken, float* points
    ) noexcept nogil


cdef inline Value read_value(const float* outputs, const Position* position) noexcept nogil:
    cdef float stake = 1 << position.doublings, max_log_extra = 8
    cdef float win = 1 / (1 + expf(-outputs[<int>WIN_LOGIT]))
    return Value(
        win,
        stake * (win + expf(min(outputs[<int>LOG_EXTRA_WON], max_log_extra))),
        stake * (1 - win + expf(min(outputs[<int>LOG_EXTRA_LOST], max_log_extra))),
    )
