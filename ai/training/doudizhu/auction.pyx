"""Teaches the bidder what each bid earns, by working through every auction that a deal allows."""

cimport cython
from libc.string cimport memset

from ai.doudizhu.master.cards cimport Cards
from ai.doudizhu.master.chance cimport Chance, scramble
from ai.doudizhu.master.model cimport BIDS, Model, bid_policy, is_open_bid
from ai.doudizhu.master.moves cimport Play
from ai.doudizhu.master.network cimport Stem, Trace
from ai.doudizhu.master.position cimport ROLES, Position, deal, opening
from ai.doudizhu.master.value cimport Value

cdef float TEMPERATURE = 0.2  # In points.
cdef float STRAY_BIDS = 0.02  # Auctions that the bidder would avoid are still learnt a little.

cdef struct Points:
    float[ROLES] by_seat


def learn_bidding(Model model not None, Model gradient not None, int deals, Chance seed):
    """Add to the bidder's gradient."""
    cdef Auction auction = Auction()
    cdef Chance chance = scramble(seed)
    auction.model, auction.gradient = model, gradient
    with nogil:
        for _ in range(deals):
            auction.new_deal(&chance)
            auction.learn(0, 0, 0, 1)


@cython.final
cdef class Auction:
    """Seats are numbered from the first bidder."""

    cdef Model model, gradient
    cdef Cards[ROLES] hands
    cdef float[ROLES] stakes  # What each seat would expect from each peasant, at a bid of 1.
    cdef int[ROLES] bids

    cdef void new_deal(self, Chance* chance) noexcept nogil:
        cdef Cards extra = deal(chance, self.hands)
        cdef Position position
        cdef Play lead
        cdef Value value
        cdef Stem stem
        cdef Trace trace
        cdef int seat
        for seat in range(ROLES):
            position = opening(self.hands, extra, seat)
            lead = self.model.favourite(&position)
            self.model.value_plays(&position, &lead, 1, &value, &stem, &trace)
            self.stakes[seat] = value.won - value.lost

    cdef Points learn(self, int seat, int highest, int holder, float reach) noexcept nogil:
        """The auction's worth from here. `reach` is how likely the bids so far were."""
        cdef Points total, outcome
        cdef float[BIDS] policy, errors
        cdef Stem stem
        cdef Trace trace
        cdef int bid, other
        if seat == ROLES or highest == BIDS - 1:
            for other in range(ROLES):
                total.by_seat[other] = highest * self.stakes[holder] * (2 if other == holder else -1)
            return total
        self.model.score_bids(self.hands[seat], self.bids, seat, &stem, &trace)
        bid_policy(trace.outputs, highest, TEMPERATURE, policy)
        memset(&total, 0, sizeof(total))
        memset(errors, 0, sizeof(errors))
        for bid in range(BIDS):
            if is_open_bid(bid, highest):
                self.bids[seat] = bid
                outcome = self.learn(
                    seat + 1, max(bid, highest), seat if bid else holder,
                    reach * (policy[bid] + STRAY_BIDS),
                )
                errors[bid] = reach * (trace.outputs[bid] - outcome.by_seat[seat])
                for other in range(ROLES):
                    total.by_seat[other] += policy[bid] * outcome.by_seat[other]
        self.model.bidder.add_gradient(self.gradient.bidder, &stem, &trace, errors, 1)
        return total
