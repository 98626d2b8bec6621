# A set of cards in one word: four bits a rank hold its count, threes lowest. Sets add and subtract
# as numbers. A set with at most one card of each rank doubles as a set of ranks.

from libc.stdint cimport uint64_t

ctypedef uint64_t Cards

cdef extern from "bits.h" nogil:
    int lowest_bit(uint64_t bits)
    int highest_bit(uint64_t bits)

cdef extern from *:
    """
    #define EVERY_RANK  0x111111111111111ULL
    #define CHAIN_RANKS 0x000111111111111ULL
    #define JOKERS      0x110000000000000ULL
    #define DECK        0x114444444444444ULL
    """
    const Cards EVERY_RANK, CHAIN_RANKS, JOKERS, DECK

cdef enum:
    ACE = 11
    TWO = 12
    BLACK_JOKER = 13
    RANKS = 15
    DECK_SIZE = 54
    DEALT = 17
    MAX_HAND = 20


cdef inline Cards card(int rank) noexcept nogil:
    return <Cards>1 << 4 * rank


cdef inline int count_of(Cards cards, int rank) noexcept nogil:
    return cards >> 4 * rank & 15


cdef inline int size_of(Cards cards) noexcept nogil:
    cdef Cards by_byte = (cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0FULL
    return by_byte * 0x0101010101010101ULL >> 56


cdef inline Cards at_least(Cards cards, int count) noexcept nogil:
    """The ranks held `count` times or more: adding 8 - count carries into each one's top bit."""
    return (cards + (8 - count) * EVERY_RANK) >> 3 & EVERY_RANK


cdef inline Cards exactly(Cards cards, int count) noexcept nogil:
    return at_least(cards, count) ^ at_least(cards, count + 1)


cdef inline Cards above(Cards cards, int rank) noexcept nogil:
    """The cards higher than `rank`, which may be -1."""
    return cards & ~(card(rank + 1) - 1)


cdef inline int lowest(Cards cards) noexcept nogil:
    return lowest_bit(cards) >> 2 if cards else -1


cdef inline int highest(Cards cards) noexcept nogil:
    return highest_bit(cards) >> 2 if cards else -1


cdef inline Cards span(int rank, int length) noexcept nogil:
    """One card each of `length` consecutive ranks."""
    return (EVERY_RANK & (card(length) - 1)) << 4 * rank


cdef inline Cards run_starts(Cards ranks, int length) noexcept nogil:
    """The ranks at which `length` consecutive ones begin. Only a run of one may pass the ace."""
    if length > 1:
        ranks &= CHAIN_RANKS
    while length > 1 and ranks:
        ranks &= ranks >> 4
        length -= 1
    return ranks


cdef inline Cards without(Cards cards, Cards removed) noexcept nogil:
    """`cards` less as much of `removed` as it holds."""
    cdef Cards difference = cards + 8 * EVERY_RANK - removed
    return difference & 7 * (difference >> 3 & EVERY_RANK)


cdef inline bint has_rocket(Cards cards) noexcept nogil:
    return cards & JOKERS == JOKERS


cdef inline int bombs_in(Cards cards) noexcept nogil:
    return size_of(at_least(cards, 4)) + has_rocket(cards)
