# How training games begin: in each of the ways that the Master will meet.

from ai.doudizhu.master.auction cimport NOBODY, Auction, finish
from ai.doudizhu.master.cards cimport DEALT, DECK, Cards
from ai.doudizhu.master.chance cimport Chance, below, take_cards
from ai.doudizhu.master.model cimport Model
from ai.doudizhu.master.position cimport LANDLORD, ROLES, Position, deal, ending, note_bids, opening

cdef enum:
    GAMES_AN_ENDING = 12


cdef inline Position new_game(Model model, Chance* chance) noexcept nogil:
    """Half of the deals have bidding. In the rest the landlord is arbitrary, as in the arena."""
    cdef Cards[ROLES] hands
    cdef Cards extra = deal(chance, hands)
    cdef Auction auction = Auction(bids=[0, 0, 0], spoken=0)
    cdef int landlord = NOBODY
    if below(chance, GAMES_AN_ENDING) == 0:
        return new_ending(chance)
    if below(chance, 2):
        landlord = finish(model, hands, &auction, chance)
    if landlord == NOBODY:
        landlord, auction.spoken = LANDLORD, 0
    cdef Position position = opening(hands, extra, landlord)
    note_bids(&position, auction.bids, auction.spoken, landlord)
    return position


cdef inline Position new_ending(Chance* chance) noexcept nogil:
    cdef Cards[ROLES] hands
    cdef Cards pile = DECK
    cdef int most = 4 + below(chance, DEALT - 3), role
    for role in range(ROLES):
        hands[role] = take_cards(chance, &pile, 1 + below(chance, most))
    return ending(hands, below(chance, ROLES))
