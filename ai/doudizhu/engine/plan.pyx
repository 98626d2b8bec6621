"""Splits a hand into few plays. It is an input to the networks, so close is good enough."""

from libc.stdint cimport uint64_t

from .cards cimport (
    JOKERS, at_least, exactly, has_rocket, lowest, run_starts, size_of, span, CHAIN_RANKS,
)
from .rng cimport scramble

cdef enum:
    SHORTEST_STRAIGHT = 5
    SHORTEST_PAIR_RUN = 3

# Each thread has its own memo: cores that wrote to a shared one would wait on each other's caches.
cdef extern from *:
    """
    #ifdef _MSC_VER
    #define _Thread_local __declspec(thread)
    #endif
    #define MEMO_SIZE 4096
    typedef struct { uint64_t hand, loose, chains; int plays; } Entry;
    static _Thread_local Entry memo[MEMO_SIZE];
    """
    ctypedef struct Entry:
        Cards hand, loose
        uint64_t chains
        int plays

    const int MEMO_SIZE
    Entry* memo


cdef Plan plan_for(Cards hand) noexcept nogil:
    cdef Cards straights = run_starts(at_least(hand, 1), SHORTEST_STRAIGHT)
    cdef Cards pair_runs = run_starts(at_least(hand, 2), SHORTEST_PAIR_RUN)
    if not straights | pair_runs:
        return Plan(hand, 0, plays_without_chains(hand))

    cdef Entry* entry = &memo[scramble(hand) % MEMO_SIZE]
    if entry.hand == hand:
        return Plan(entry.loose, entry.chains, entry.plays)

    cdef Plan best = Plan(hand, 0, plays_without_chains(hand))
    try_chains(&best, hand, straights, 1, SHORTEST_STRAIGHT)
    try_chains(&best, hand, pair_runs, 2, SHORTEST_PAIR_RUN)
    entry[0] = Entry(hand, best.loose, best.chains, best.plays)
    return best


cdef void try_chains(Plan* best, Cards hand, Cards starts, int width, int shortest) noexcept nogil:
    cdef Cards ranks = at_least(hand, width) & CHAIN_RANKS, chain
    cdef Plan plan
    while starts:
        chain = span(lowest(starts), shortest)
        starts &= starts - 1
        while chain & ranks == chain:
            plan = plan_for(hand - chain * width)
            plan.plays += 1
            plan.chains = plan.chains << CHAIN_BITS
            plan.chains |= width << 8 | size_of(chain) << 4 | lowest(chain)
            if is_better(plan, best[0]):
                best[0] = plan
            chain |= chain << 4


cdef inline bint is_better(Plan plan, Plan other) noexcept nogil:
    """Fewer plays, then fewer singles, then higher cards kept."""
    if plan.plays != other.plays:
        return plan.plays < other.plays
    cdef int extra_singles = size_of(exactly(plan.loose, 1)) - size_of(exactly(other.loose, 1))
    return extra_singles < 0 if extra_singles else plan.loose > other.loose


cdef inline int plays_without_chains(Cards hand) noexcept nogil:
    cdef bint rocket = has_rocket(hand)
    if rocket:
        hand -= JOKERS
    cdef Cards triplets = exactly(hand, 3)
    cdef int small_groups = size_of(at_least(hand, 1) ^ at_least(hand, 3))
    cdef int spares = min(size_of(triplets), small_groups)
    cdef int airplane_links = size_of(run_starts(triplets, 2))
    return rocket + size_of(at_least(hand, 1)) - spares - airplane_links
