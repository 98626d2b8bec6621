# Remembers the actor's choices. Across one search's deals a player often faces the same sight.

from libc.stdint cimport uint64_t

from .chance cimport scramble
from .features cimport Sight, look
from .moves cimport MAX_PLAYS
from .position cimport Position

cdef enum:
    MEMO_SIZE = 1 << 13

cdef struct Memo:
    uint64_t[MEMO_SIZE] entries  # Each a sight's key, with the chosen play's index in its low bits.


cdef inline uint64_t key_of(const Position* position) noexcept nogil:
    cdef Sight sight
    cdef int word
    look(position, &sight)
    cdef uint64_t key = scramble(scramble(sight.hand) + sight.standing.cards)
    for word in range((sight.table.size + 63) // 64):
        key = scramble(key + sight.table.words[word])
    return key // MAX_PLAYS


cdef inline int recall(const Memo* memo, uint64_t key) noexcept nogil:
    """The index of the play, or -1."""
    cdef uint64_t entry = memo.entries[key % MEMO_SIZE]
    return <int>(entry % MAX_PLAYS) if entry // MAX_PLAYS == key else -1


cdef inline void remember(Memo* memo, uint64_t key, int choice) noexcept nogil:
    memo.entries[key % MEMO_SIZE] = key * MAX_PLAYS + choice
