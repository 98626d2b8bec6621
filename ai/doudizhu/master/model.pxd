from .cards cimport Cards
from .chance cimport softmax
from .moves cimport Play
from .network cimport Network, Stem, Trace
from .position cimport ROLES, Position
from .value cimport Value

cdef enum:
    BIDS = 4  # Pass, 1, 2 and 3.

cdef enum:  # The critic's outputs.
    WIN_LOGIT
    LOG_EXTRA_WON  # Extra: what bombs and springs still to come add, in current stakes.
    LOG_EXTRA_LOST

cdef struct Auction:  # Seats are numbered from the first bidder.
    int[ROLES] bids  # A pass is 0.
    int spoken


cdef class Model:
    cdef readonly Network actor, critic, bidder, reader

    cdef void score_plays(
        self, const Position* position, const Play* plays, int count, float* scores,
        Stem* stem, Trace* traces,
    ) noexcept nogil
    cdef int best_play(self, const Position* position, const Play* plays, int count) noexcept nogil
    cdef Play favourite(self, const Position* position) noexcept nogil
    cdef void value_plays(
        self, const Position* position, const Play* plays, int count, Value* values,
        Stem* stem, Trace* traces,
    ) noexcept nogil
    cdef void score_bids(
        self, Cards hand, const int* bids, int spoken, Stem* stem, Trace* trace
    ) noexcept nogil


cdef inline int forced_play(const Position* position, const Play* plays, int count) noexcept nogil:
    """The index of the only play or of one that goes out; otherwise -1."""
    cdef int index
    for index in range(count):
        if plays[index].cards == position.hands[position.turn]:
            return index
    return 0 if count == 1 else -1


cdef inline bint is_open_bid(int bid, int highest) noexcept nogil:
    return bid == 0 or bid > highest


cdef inline void bid_policy(
    const float* points, int highest, float temperature, float* policy
) noexcept nogil:
    """How some other player is expected to bid, given what the bidder network makes of its hand.

    Most people bid what the hand is worth as landlord. Among copies of itself alone the bidder
    would learn to open 2 on rubbish, sure of being outbid.
    """
    cdef float[BIDS] scores
    cdef float plain_share = 0.67, worth_a_bid = 1.8  # Points at a bid of 3.
    cdef int bid, plain = 0 if points[BIDS - 1] < 0 else 1 + <int>(points[BIDS - 1] / worth_a_bid)
    plain = min(plain, BIDS - 1)
    for bid in range(BIDS):
        scores[bid] = points[bid] if is_open_bid(bid, highest) else -1e9
    softmax(scores, BIDS, temperature, policy)
    for bid in range(BIDS):
        policy[bid] *= 1 - plain_share
    policy[plain if plain > highest else 0] += plain_share
