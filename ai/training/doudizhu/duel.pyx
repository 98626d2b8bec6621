"""Matches two bare actors, for the learning curve."""

from ai.doudizhu.engine.cards cimport Cards
from ai.doudizhu.engine.position cimport LANDLORD, ROLES, Position, advance, deal, is_over, opening
from ai.doudizhu.engine.rng cimport Rng, scramble
from ai.doudizhu.networks.model cimport Model

import numpy as np


def duel(Model model not None, Model rival not None, int deals, Rng seed=0):
    """The first one's points by deal and side, as in the arena's `swap`: ±2, doubled by bombs."""
    cdef Rng rng = scramble(seed)
    cdef Cards[ROLES] hands
    cdef Cards extra
    cdef Position position
    cdef int number, as_landlord
    points = np.zeros((deals, 2))
    cdef double[:, ::1] filled = points
    with nogil:
        for number in range(deals):
            extra = deal(&rng, hands)
            for as_landlord in range(2):
                position = opening(hands, extra, LANDLORD)
                while not is_over(&position):
                    if (position.turn == LANDLORD) == as_landlord:
                        advance(&position, model.favourite(&position))
                    else:
                        advance(&position, rival.favourite(&position))
                filled[number, as_landlord] = (
                    2 if (position.owner == LANDLORD) == as_landlord else -2
                ) * (1 << position.bombs)
    return points
