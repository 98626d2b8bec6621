# A network's inputs are bits, written one field after another.

from libc.stdint cimport uint64_t
from libc.string cimport memset

from ai.doudizhu.engine.cards cimport RANKS, Cards, exactly
from ai.doudizhu.engine.history cimport FAMILIES, family_of
from ai.doudizhu.engine.moves cimport PAIR, PASS, SHAPES, Play

cdef enum:
    INPUT_WORDS = 32
    MAX_INPUTS = 64 * INPUT_WORDS

cdef struct Inputs:
    # Writing wraps round, so it never leaves the words. A network refuses a size that would.
    uint64_t[INPUT_WORDS] words
    unsigned int size


cdef inline void clear(Inputs* inputs) noexcept nogil:
    memset(inputs, 0, sizeof(Inputs))


cdef inline void put_bits(Inputs* inputs, uint64_t bits, int size) noexcept nogil:
    cdef unsigned int word = inputs.size >> 6, offset = inputs.size & 63
    inputs.words[word % INPUT_WORDS] |= bits << offset
    inputs.words[(word + 1) % INPUT_WORDS] |= bits >> 1 >> (63 - offset)
    inputs.size += size


cdef inline void put_choice(Inputs* inputs, int choice, int choices) noexcept nogil:
    """One bit of `choices`: the last for any greater choice, and none for a negative one."""
    cdef unsigned int bit = inputs.size + min(choice, choices - 1)
    inputs.words[(bit >> 6) % INPUT_WORDS] |= <uint64_t>(choice >= 0) << (bit & 63)
    inputs.size += choices


cdef inline void put_cards(Inputs* inputs, Cards cards) noexcept nogil:
    """A bit for each rank and count."""
    cdef uint64_t bits = exactly(cards, 1) | exactly(cards, 2) << 1
    put_bits(inputs, bits | exactly(cards, 3) << 2 | exactly(cards, 4) << 3, 4 * RANKS - 3)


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
