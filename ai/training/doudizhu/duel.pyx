"""Matches two bare actors, for the learning curve."""

from ai.doudizhu.master.cards cimport Cards
from ai.doudizhu.master.chance cimport Chance, scramble
from ai.doudizhu.master.model cimport Model
from ai.doudizhu.master.position cimport LANDLORD, ROLES, Position, advance, deal, is_over, opening


def duel(Model model not None, Model rival not None, int deals, Chance seed=0):
    """The share of games that one wins from the other, each deal played from both sides."""
    cdef Chance chance = scramble(seed)
    cdef Cards[ROLES] hands
    cdef Cards extra
    cdef Position position
    cdef int wins = 0, as_landlord
    with nogil:
        for _ in range(deals):
            extra = deal(&chance, hands)
            for as_landlord in range(2):
                position = opening(hands, extra, LANDLORD)
                while not is_over(&position):
                    if (position.turn == LANDLORD) == as_landlord:
                        advance(&position, model.favourite(&position))
                    else:
                        advance(&position, rival.favourite(&position))
                wins += (position.owner == LANDLORD) == as_landlord
    return wins / (2.0 * deals)
