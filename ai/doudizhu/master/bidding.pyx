"""What each bid is worth: by the bidder network, and by playing out guessed deals."""

from .cards cimport DEALT, DECK
from .chance cimport pick, scramble, take_cards, uniform
from .model cimport BIDS, bid_policy
from .network cimport Stem, Trace
from .position cimport ROLES, Position, opening
from .rollouts cimport roll_out
from .seat cimport pack, read_auction
from .value cimport MEASURES, POINTS, WIN, Value

import numpy as np

from core.doudizhu import Bid

cdef enum:
    PROPOSALS = 24  # Deals drawn, of which the earlier bids pick one.

cdef float TEMPERATURE = 0.2  # In points.
cdef float STRAY_BIDS = 0.01  # No bid rules a hand out.

cdef struct Deal:
    Cards[ROLES] hands  # From the first bidder on.
    Cards extra


def bid_scores(Model model not None, view):
    """The bidder network's expected points for each legal move."""
    cdef Auction auction = read_open_auction(view)
    cdef Stem stem
    cdef Trace trace
    model.score_bids(pack(view.hand), auction.bids, auction.spoken, &stem, &trace)
    return [trace.outputs[bid] for bid in bids_of(view.legal_moves())]


def try_bids(Model model not None, view, moves, Chance seed, deals, int depth, cancel):
    """As `try_plays`, in real points and without utility.

    A deal passed out scores nothing, and is half a win.
    """
    cdef Auction so_far = read_open_auction(view), auction
    cdef Cards hand = pack(view.hand)
    cdef const unsigned char* stop = cancel.flag
    cdef int count = len(moves), first = deals.start, total = len(deals), me = so_far.spoken
    cdef int[BIDS] bids = (bids_of(moves) + [0] * BIDS)[:BIDS]
    cdef int number, index, landlord
    cdef Chance chance, later_bids
    cdef Deal deal
    cdef Value[ROLES] values
    cdef Value value
    cdef double points
    results = np.zeros((count, total, MEASURES))
    results[..., WIN] = 0.5
    cdef double[:, :, ::1] measures = results
    with nogil:
        for number in range(total):
            if stop[0]:
                break
            chance = scramble(scramble(seed) + first + number)
            deal = guess(model, hand, &so_far, &chance)
            for landlord in range(ROLES):
                values[landlord].win = -1  # Not played out yet.
            for index in range(count):
                auction, later_bids = so_far, chance
                auction.bids[me], auction.spoken = bids[index], me + 1
                landlord = finish(model, deal.hands, &auction, &later_bids)
                if landlord == NOBODY:
                    continue
                if values[landlord].win < 0:
                    values[landlord] = play_out(model, &deal, landlord, depth)
                value = values[landlord]
                points = auction.bids[landlord] * (value.won - value.lost)
                measures[index, number, <int>POINTS] = 2 * points if landlord == me else -points
                measures[index, number, <int>WIN] = value.win if landlord == me else 1 - value.win
    cancel.check()
    return results


cdef list bids_of(moves):
    return [move.value if isinstance(move, Bid) else 0 for move in moves]


cdef Auction read_open_auction(view) except *:
    if view.landlord is not None or view.to_act != view.seat:
        raise ValueError(f"seat {view.seat} is not to bid")
    return read_auction(view)


cdef Deal guess(Model model, Cards hand, const Auction* auction, Chance* chance) noexcept nogil:
    cdef Deal proposal, chosen = Deal(hands=[0, 0, 0], extra=0)
    cdef float[BIDS] policy
    cdef float fit, total = 0
    cdef int seat
    for _ in range(PROPOSALS if auction.spoken else 1):
        proposal.extra, fit = DECK - hand, 1
        for seat in range(ROLES):
            proposal.hands[seat] = (
                hand if seat == auction.spoken else take_cards(chance, &proposal.extra, DEALT)
            )
            if seat < auction.spoken:
                likely_bids(model, proposal.hands[seat], auction, seat, policy)
                fit *= policy[auction.bids[seat]] + STRAY_BIDS
        total += fit
        if uniform(chance) * total <= fit:
            chosen = proposal
    return chosen


cdef int finish(Model model, const Cards* hands, Auction* auction, Chance* chance) noexcept nogil:
    """Let the seats that have not spoken bid, and name the landlord."""
    cdef float[BIDS] policy
    cdef int landlord = NOBODY, highest = 0, seat
    for seat in range(ROLES):
        if seat == auction.spoken:
            likely_bids(model, hands[seat], auction, seat, policy)
            auction.bids[seat] = pick(chance, policy, BIDS)
            auction.spoken += 1
        if auction.bids[seat] > highest:
            landlord, highest = seat, auction.bids[seat]
        if highest == BIDS - 1:
            break
    return landlord


cdef void likely_bids(
    Model model, Cards hand, const Auction* auction, int seat, float* policy
) noexcept nogil:
    """The chance of each bid from a player with this hand, after the earlier seats' bids."""
    cdef Stem stem
    cdef Trace trace
    cdef int highest = 0, earlier
    for earlier in range(seat):
        highest = max(highest, auction.bids[earlier])
    model.score_bids(hand, auction.bids, seat, &stem, &trace)
    bid_policy(trace.outputs, highest, TEMPERATURE, policy)


cdef Value play_out(Model model, const Deal* deal, int landlord, int depth) noexcept nogil:
    cdef Position position = opening(deal.hands, deal.extra, landlord)
    return roll_out(model, position, model.favourite(&position), depth)
