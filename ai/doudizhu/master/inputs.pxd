# A network's inputs are bits, written one field after another.

from libc.stdint cimport uint64_t
from libc.string cimport memset

from .cards cimport RANKS, Cards, exactly
from .moves cimport PAIR, PASS, SHAPES, SINGLE, TRIPLET_WITH_PAIR, Play

cdef enum:
    INPUT_WORDS = 30
    FAMILIES = 4

cdef struct Inputs:
    uint64_t[INPUT_WORDS] words
    int size


cdef inline void clear(Inputs* inputs) noexcept nogil:
    memset(inputs, 0, sizeof(Inputs))


cdef inline void put_bits(Inputs* inputs, uint64_t bits, int size) noexcept nogil:
    cdef int word = inputs.size >> 6, offset = inputs.size & 63
    inputs.words[word] |= bits << offset
    inputs.words[word + 1] |= bits >> 1 >> (63 - offset)
    inputs.size += size


cdef inline void put_choice(Inputs* inputs, int choice, int choices) noexcept nogil:
    """One bit of `choices`: the last for any greater choice, and none for a negative one."""
    cdef int bit = inputs.size + min(choice, choices - 1)
    if choice >= 0:
        inputs.words[bit >> 6] |= <uint64_t>1 << (bit & 63)
    inputs.size += choices


cdef inline void put_cards(Inputs* inputs, Cards cards) noexcept nogil:
    """A bit for each rank and count."""
    put_bits(
        inputs,
        exactly(cards, 1) | exactly(cards, 2) << 1 | exactly(cards, 3) << 2 | exactly(cards, 4) << 3,
        4 * RANKS - 3,
    )


cdef inline void put_ranks(Inputs* inputs, Cards ranks) noexcept nogil:
    """A bit for each rank. The shifts close up the gaps between them."""
    ranks = (ranks | ranks >> 3) & 0x0303030303030303ULL
    ranks = (ranks | ranks >> 6) & 0x000F000F000F000FULL
    ranks = (ranks | ranks >> 12) & 0x000000FF000000FFULL
    put_bits(inputs, (ranks | ranks >> 24) & 0xFFFF, RANKS)


cdef inline void put_play(Inputs* inputs, Play play) noexcept nogil:
    cdef int kind = -1 if play.shape == PASS else RANKS * family_of(play) + play.rank
    put_choice(inputs, kind, FAMILIES * RANKS - 2)
    put_choice(inputs, play.shape - PAIR - 1, SHAPES - PAIR - 1)
    put_choice(inputs, play.length - 2, 7)


cdef inline int family_of(Play play) noexcept nogil:
    """Singles, pairs, triplets, and all the rest."""
    return (play.shape > SINGLE) + (play.shape > PAIR) + (play.shape > TRIPLET_WITH_PAIR)
