"""Where the player to move thinks the unseen cards are.

A guess is the next player's share of them. Its chance is the number of ways to deal it, times a
factor from the reader network for each rank's count. That form can be sampled exactly.
"""

from libc.math cimport exp
from libc.string cimport memset

from .cards cimport card, count_of, size_of
from .chance cimport uniform
from .network cimport BLOCK
from .position cimport LANDLORD, after, before, shown_cards

cdef float MAX_LOG_FACTOR = 12
cdef double[COUNTS][COUNTS] WAYS
WAYS = [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]]

cdef struct Listing:
    Cards* shares
    double* chances
    int count, room


cdef void form_beliefs(Beliefs* beliefs, const Position* position, const float* reading) noexcept nogil:
    cdef int rank, count, size, unseen
    cdef Cards following = position.hands[after(position.turn)]
    cdef float log_factor
    memset(beliefs, 0, sizeof(Beliefs))
    beliefs.pool = following + position.hands[before(position.turn)] - shown_cards(position)
    beliefs.wanted = size_of(following) - size_of(shown_by(position, after(position.turn)))
    beliefs.totals[RANKS][0] = 1
    for rank in range(RANKS - 1, -1, -1):
        unseen = count_of(beliefs.pool, rank)
        for count in range(unseen + 1):
            log_factor = reading[output_for(rank, count)] if count else 0
            beliefs.weights[rank][count] = WAYS[unseen][count] * exp(
                min(max(log_factor, -MAX_LOG_FACTOR), MAX_LOG_FACTOR)
            )
            for size in range(count, beliefs.wanted + 1):
                beliefs.totals[rank][size] += (
                    beliefs.weights[rank][count] * beliefs.totals[rank + 1][size - count]
                )


cdef inline double chance_of(const Beliefs* beliefs, int rank, int count, int left) noexcept nogil:
    """That the share has `count` of this rank, given that it has `left` from this rank up."""
    if count > left:
        return 0
    return (
        beliefs.weights[rank][count] * beliefs.totals[rank + 1][left - count]
        / beliefs.totals[rank][left]
    )


cdef Cards draw_share(const Beliefs* beliefs, Chance* chance) noexcept nogil:
    cdef Cards share = 0
    cdef int left = beliefs.wanted, rank, count
    cdef double point
    for rank in range(RANKS):
        count, point = 0, uniform(chance)  # Far enough below 1 that rounding cannot overrun.
        while point > chance_of(beliefs, rank, count, left):
            point -= chance_of(beliefs, rank, count, left)
            count += 1
        share += card(rank) * count
        left -= count
    return share


cdef int list_shares(const Beliefs* beliefs, Cards* shares, double* chances, int room) noexcept nogil:
    """List every possible share and return their number, or 0 if there is no room for them."""
    cdef Listing listing = Listing(shares, chances, 0, room)
    extend(&listing, beliefs, 0, beliefs.wanted, 0, 1)
    return listing.count if listing.count <= room else 0


cdef void extend(
    Listing* listing, const Beliefs* beliefs, int rank, int left, Cards share, double chance
) noexcept nogil:
    cdef int count
    cdef double step
    if left == 0:
        if listing.count < listing.room:
            listing.shares[listing.count], listing.chances[listing.count] = share, chance
        listing.count += 1
        return
    for count in range(COUNTS):
        step = chance_of(beliefs, rank, count, left)
        if step > 0 and listing.count <= listing.room:
            extend(listing, beliefs, rank + 1, left - count, share + card(rank) * count, chance * step)


cdef void deal_share(Position* position, const Beliefs* beliefs, Cards share) noexcept nogil:
    cdef int following = after(position.turn), previous = before(position.turn)
    position.hands[following] = share + shown_by(position, following)
    position.hands[previous] = beliefs.pool - share + shown_by(position, previous)


cdef void reading_errors(const Beliefs* beliefs, const Position* position, float* errors) noexcept nogil:
    """For training: the gradient of the true share's negative log chance."""
    cdef Cards truth = position.hands[after(position.turn)] - shown_by(position, after(position.turn))
    cdef double[RANKS + 1][MAX_HAND + 1] reached
    cdef double chance
    cdef int rank, count, left
    memset(errors, 0, BLOCK * sizeof(float))
    memset(reached, 0, sizeof(reached))
    reached[0][beliefs.wanted] = 1
    for rank in range(RANKS):
        for left in range(beliefs.wanted + 1):
            if reached[rank][left] > 0:
                for count in range(min(left, count_of(beliefs.pool, rank)) + 1):
                    chance = reached[rank][left] * chance_of(beliefs, rank, count, left)
                    reached[rank + 1][left - count] += chance
                    if count:
                        errors[output_for(rank, count)] += chance
        if count_of(truth, rank):
            errors[output_for(rank, count_of(truth, rank))] -= 1


cdef inline int output_for(int rank, int count) noexcept nogil:
    return 4 * rank + count - 1


cdef inline Cards shown_by(const Position* position, int role) noexcept nogil:
    return shown_cards(position) if role == LANDLORD else 0
