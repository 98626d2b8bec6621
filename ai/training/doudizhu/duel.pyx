"""Matches two bare actors. Points are as in the arena's `swap`: ±2, doubled by bombs."""

from ai.doudizhu.engine.cards cimport Cards
from ai.doudizhu.engine.dealing cimport deal
from ai.doudizhu.engine.guess cimport lay_out
from ai.doudizhu.engine.moves cimport Play
from ai.doudizhu.engine.position cimport (
    LANDLORD, Position, advance, after, allied, is_over, opening,
)
from ai.doudizhu.engine.rng cimport Rng, scramble
from ai.doudizhu.engine.rules cimport ROLES, Rules
from ai.doudizhu.networks.model cimport Model
from ai.doudizhu.search.near_ties cimport tossed_play
from ai.doudizhu.search.seat cimport Seat

from .starts cimport any_rules

import numpy as np


def duel(Model model not None, Model rival not None, int deals, Rng seed=0):
    """The first one's points by deal, as the peasants and as the landlord."""
    cdef Rng rng = scramble(seed)
    cdef Cards[ROLES] hands
    cdef Cards extra
    cdef Rules rules
    cdef Position position
    cdef int number
    check_alike(model, rival)
    points = np.zeros((deals, 2))
    cdef double[:, ::1] filled = points
    with nogil:
        for number in range(deals):
            rules = any_rules(model, &rng)
            extra = deal(&rng, rules, hands)
            position = opening(hands, extra, LANDLORD, rules)
            filled[number, 0] = finish(position, after(LANDLORD), model, rival)
            filled[number, 1] = finish(position, LANDLORD, model, rival)
    return points


def duel_after(
    Seat seat not None, move, const Cards[:, ::1] deals, Model rival not None, float slack=0
):
    """The seat's points after `move` on each guessed deal, with `rival` as its opponents."""
    cdef Position position
    cdef Play play
    cdef int number
    check_alike(seat.model, rival)
    seat.read_plays([move], &play)
    points = np.zeros(len(deals))
    cdef double[::1] filled = points
    with nogil:
        for number in range(deals.shape[0]):
            position = seat.position
            lay_out(&position, deals[number, 0], deals[number, 1])
            advance(&position, play)
            filled[number] = finish(
                position, seat.position.turn, seat.model, rival, slack, deals[number, 2]
            )
    return points


def check_alike(Model model, Model rival):
    if model.variants != rival.variants:
        raise ValueError("only one of these models is for the variants")


cdef double finish(
    Position position, int role, Model model, Model rival, float slack=0, Rng luck=0
) noexcept nogil:
    """The points of `role`'s side, which `model` plays."""
    while not is_over(&position):
        if allied(position.turn, role):
            advance(&position, tossed_play(model, &position, slack, luck))
        else:
            advance(&position, tossed_play(rival, &position, slack, luck))
    return (2.0 if allied(position.owner, role) else -2.0) * (1 << position.doublings)
