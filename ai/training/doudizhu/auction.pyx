"""Finds what each bid earns, by working through every auction that a deal allows."""

cimport cython
from libc.string cimport memset

from ai.doudizhu.master.cards cimport Cards
from ai.doudizhu.master.chance cimport Chance, scramble
from ai.doudizhu.master.features cimport bidder_inputs
from ai.doudizhu.master.inputs cimport Inputs
from ai.doudizhu.master.model cimport BIDS, Model, bid_policy, is_open_bid
from ai.doudizhu.master.moves cimport Play
from ai.doudizhu.master.network cimport Stem, Trace
from ai.doudizhu.master.position cimport ROLES, Position, deal, opening
from ai.doudizhu.master.value cimport Value

from .rows cimport write_row

import numpy as np

from .tables import row_length

cdef enum:
    TURNS = 10  # In all the auctions of one deal: 1 of the first seat, 3 of the second, 6 of the third.

cdef float TEMPERATURE = 0.2  # In points.
cdef float STRAY_BIDS = 0.02  # Auctions that the bidder would avoid are still learnt a little.

cdef struct Points:
    float[ROLES] by_seat


def bidding_lessons(Model model not None, int deals, Chance seed):
    """The bidder's rows sorted by seat, how many each seat has, and for each row and bid the points
    that it earned and the weight to give them."""
    cdef Auction auction = Auction()
    cdef Chance chance = scramble(seed)
    rows = np.zeros((TURNS * deals, row_length("bidder")), np.uint8)
    seats = np.zeros(len(rows), np.uint8)
    earned, weights = np.zeros((2, len(rows), BIDS), np.float32)
    auction.model, auction.rows, auction.seats = model, rows, seats
    auction.earned, auction.weights = earned, weights
    with nogil:
        for _ in range(deals):
            auction.new_deal(&chance)
            auction.learn(0, 0, 0, 1)
    order = np.argsort(seats, kind="stable")
    return rows[order], np.bincount(seats).tolist(), earned[order], weights[order]


@cython.final
cdef class Auction:
    """Seats are numbered from the first bidder."""

    cdef Model model
    cdef unsigned char[:, ::1] rows
    cdef unsigned char[::1] seats
    cdef float[:, ::1] earned, weights
    cdef int written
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
        cdef float[BIDS] policy
        cdef Inputs inputs
        cdef Stem stem
        cdef Trace trace
        cdef int row = self.written, bid, other
        if seat == ROLES or highest == BIDS - 1:
            for other in range(ROLES):
                total.by_seat[other] = highest * self.stakes[holder] * (2 if other == holder else -1)
            return total
        self.model.score_bids(self.hands[seat], self.bids, seat, &stem, &trace)
        bid_policy(trace.outputs, highest, TEMPERATURE, policy)
        memset(&total, 0, sizeof(total))
        bidder_inputs(self.hands[seat], self.bids, seat, &inputs)
        write_row(&inputs, &self.rows[row, 0])
        self.seats[row] = seat
        self.written += 1
        for bid in range(BIDS):
            if is_open_bid(bid, highest):
                self.bids[seat] = bid
                outcome = self.learn(
                    seat + 1, max(bid, highest), seat if bid else holder,
                    reach * (policy[bid] + STRAY_BIDS),
                )
                self.earned[row, bid], self.weights[row, bid] = outcome.by_seat[seat], reach
                for other in range(ROLES):
                    total.by_seat[other] += policy[bid] * outcome.by_seat[other]
        return total
