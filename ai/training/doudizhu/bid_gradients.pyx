"""Finds what each bid earns, by working through every auction that a deal allows."""

cimport cython
from libc.string cimport memset

from ai.doudizhu.engine.cards cimport Cards
from ai.doudizhu.engine.dealing cimport deal
from ai.doudizhu.engine.position cimport Position, opening, skip_forced
from ai.doudizhu.engine.rng cimport Rng, scramble
from ai.doudizhu.engine.rules cimport ROLES, Rules, seats_at, usual_swing
from ai.doudizhu.engine.value cimport Value
from ai.doudizhu.networks.auction cimport BIDS, bid_policy, is_open_bid
from ai.doudizhu.networks.features cimport bidder_inputs
from ai.doudizhu.networks.inputs cimport Inputs
from ai.doudizhu.networks.model cimport Model

from .backprop cimport Gradient
from .starts cimport any_rules

cdef float STRAY_BIDS = 0.02  # Auctions that the bidder would avoid are still learnt a little.

cdef struct Points:
    float[ROLES] by_seat


def bidder_gradient(Model model not None, int deals, Rng seed):
    cdef Auctions auctions = Auctions()
    cdef Rng rng = scramble(seed)
    auctions.model, auctions.gradient = model, Gradient(model.bidder)
    for _ in range(deals):
        auctions.new_deal(&rng)
        auctions.learn(0, 0, 0, 1)
    return auctions.gradient.layers


@cython.final
cdef class Auctions:
    """Seats are numbered from the first bidder."""

    cdef Model model
    cdef Gradient gradient
    cdef Rules rules
    cdef Cards[ROLES] hands
    cdef float[ROLES] stakes  # What each seat would expect from each peasant, in usual stakes.
    cdef int[ROLES] bids

    cdef void new_deal(self, Rng* rng) noexcept:
        self.rules = any_rules(self.model, rng)
        cdef Cards extra = deal(rng, self.rules, self.hands)
        cdef Position position
        cdef Value value
        cdef int seat
        for seat in range(seats_at(self.rules)):
            position = opening(self.hands, extra, seat, self.rules)
            skip_forced(&position)
            value = self.model.value(&position)
            self.stakes[seat] = (value.won - value.lost) / usual_swing(self.rules)

    cdef Points learn(self, int seat, int highest, int holder, float reach) noexcept:
        """The auction's worth from here. `reach` is how likely the bids so far were."""
        cdef Points total, outcome
        cdef float[BIDS] predicted, policy, errors = [0, 0, 0, 0]
        cdef Inputs inputs
        cdef int bid, other
        if seat == seats_at(self.rules) or highest == BIDS - 1:
            for other in range(ROLES):
                total.by_seat[other] = (
                    highest * self.stakes[holder] * (2 if other == holder else -1)
                )
            return total
        self.model.score_bids(self.hands[seat], self.rules, self.bids, seat, predicted)
        bid_policy(predicted, highest, policy)
        memset(&total, 0, sizeof(total))
        for bid in range(BIDS):
            if is_open_bid(bid, highest):
                self.bids[seat] = bid
                outcome = self.learn(
                    seat + 1, max(bid, highest), seat if bid else holder,
                    reach * (policy[bid] + STRAY_BIDS),
                )
                errors[bid] = reach * (predicted[bid] - outcome.by_seat[seat])
                for other in range(ROLES):
                    total.by_seat[other] += policy[bid] * outcome.by_seat[other]
        bidder_inputs(self.hands[seat], self.rules, self.bids, seat, &inputs)
        self.gradient.begin(&inputs)
        self.gradient.evaluate(&inputs, seat)
        self.gradient.add(errors)
        self.gradient.end()
        return total
