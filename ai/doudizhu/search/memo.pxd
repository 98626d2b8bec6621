# Remembers the actor's choices. Across one search's deals a player often faces the same choice.

from libc.stdint cimport uint64_t

from ai.doudizhu.engine.moves cimport MAX_PLAYS
from ai.doudizhu.engine.position cimport Position
from ai.doudizhu.engine.rng cimport scramble
from ai.doudizhu.networks.features cimport Observation, observe

cdef enum:
    MEMO_SIZE = 1 << 13

cdef struct Memo:
    uint64_t[MEMO_SIZE] entries  # An observation's key, with the chosen play's index below it.


cdef inline uint64_t key_of(const Position* position, float slack) noexcept nogil:
    cdef Observation seen
    cdef int word
    observe(position, &seen)
    cdef uint64_t key = scramble(scramble(seen.hand) + seen.standing.cards)
    key = scramble(key + (seen.standing.shape << 8 | seen.standing.rank))  # The reading.
    key = scramble(key + <uint64_t>(slack * 1e6))
    for word in range((seen.table.size + 63) // 64):
        key = scramble(key + seen.table.words[word])
    return key // MAX_PLAYS


cdef inline int recall(const Memo* memo, uint64_t key) noexcept nogil:
    """The index of the play, or -1."""
    cdef uint64_t entry = memo.entries[key % MEMO_SIZE]
    return <int>(entry % MAX_PLAYS) if entry // MAX_PLAYS == key else -1


cdef inline void remember(Memo* memo, uint64_t key, int choice) noexcept nogil:
    memo.entries[key % MEMO_SIZE] = key * MAX_PLAYS + choice
