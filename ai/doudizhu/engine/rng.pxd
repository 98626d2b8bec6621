# Seeded random numbers (SplitMix64), the same on every system, and choosing by scores.

from libc.math cimport expf
from libc.stdint cimport uint64_t

from .cards cimport DECK_SIZE, Cards, card, lowest

ctypedef uint64_t Rng


cdef inline uint64_t scramble(uint64_t bits) noexcept nogil:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31


cdef inline uint64_t draw(Rng* rng) noexcept nogil:
    rng[0] += 0x9E3779B97F4A7C15ULL
    return scramble(rng[0])


cdef inline int below(Rng* rng, int limit) noexcept nogil:
    return (draw(rng) >> 32) * limit >> 32


cdef inline float uniform(Rng* rng) noexcept nogil:
    """Strictly between 0 and 1."""
    return ((draw(rng) >> 41) + 0.5) / (1 << 23)


cdef inline int pick(Rng* rng, const float* shares, int count) noexcept nogil:
    """An index, drawn by shares that sum to one."""
    cdef float left = uniform(rng)
    cdef int index
    for index in range(count - 1):
        left -= shares[index]
        if left < 0:
            return index
    return count - 1


cdef inline Cards take_cards(Rng* rng, Cards* pile, int count) noexcept nogil:
    """Remove `count` random cards from the pile, and return them."""
    cdef Cards[DECK_SIZE] spread
    cdef Cards rest = pile[0], taken = 0
    cdef int size = 0, index
    while rest:
        spread[size] = card(lowest(rest))
        rest -= spread[size]
        size += 1
    for _ in range(count):
        index = below(rng, size)
        size -= 1
        taken += spread[index]
        spread[index] = spread[size]
    pile[0] -= taken
    return taken


cdef inline int best_of(const float* scores, int count) noexcept nogil:
    cdef int best = 0, index
    for index in range(1, count):
        if scores[index] > scores[best]:
            best = index
    return best


cdef inline void softmax(
    const float* scores, int count, float temperature, float* shares
) noexcept nogil:
    cdef float top = scores[best_of(scores, count)], total = 0
    cdef float floor = -30  # Smaller shares would turn denormal, which is slow.
    cdef int index
    for index in range(count):
        shares[index] = expf(max((scores[index] - top) / temperature, floor))
        total += shares[index]
    for index in range(count):
        shares[index] /= total
