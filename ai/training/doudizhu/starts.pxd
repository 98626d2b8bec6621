# How training games begin: in each of the ways that the Master will meet.

from ai.doudizhu.engine.cards cimport DEALT, DECK, Cards
from ai.doudizhu.engine.position cimport LANDLORD, ROLES, Position, deal, ending, note_bids, opening
from ai.doudizhu.engine.rng cimport Rng, below, take_cards
from ai.doudizhu.networks.auction cimport NOBODY, Auction, finish
from ai.doudizhu.networks.model cimport Model

cdef enum:
    GAMES_AN_ENDING = 12


cdef inline Position new_game(Model model, Rng* rng) noexcept nogil:
    """Half of the deals have bidding. In the rest the landlord is arbitrary, as in the arena."""
    cdef Cards[ROLES] hands
    cdef Cards extra = deal(rng, hands)
    cdef Auction auction = Auction(bids=[0, 0, 0], spoken=0)
    cdef int landlord = NOBODY
    if below(rng, GAMES_AN_ENDING) == 0:
        return new_ending(rng)
    if below(rng, 2):
        landlord = finish(model, hands, &auction, rng)
    if landlord == NOBODY:
        landlord, auction.spoken = LANDLORD, 0
    cdef Position position = opening(hands, extra, landlord)
    note_bids(&position, auction.bids, auction.spoken, landlord)
    return position


cdef inline Position new_ending(Rng* rng) noexcept nogil:
    cdef Cards[ROLES] hands
    cdef Cards pile = DECK
    cdef int most = 4 + below(rng, DEALT - 3), role
    for role in range(ROLES):
        hands[role] = take_cards(rng, &pile, 1 + below(rng, most))
    return ending(hands, below(rng, ROLES))
