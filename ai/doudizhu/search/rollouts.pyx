"""Tries plays on guessed deals. Every simulated player is the actor, seeing only its own cards."""

from ai.doudizhu.engine.cards cimport Cards
from ai.doudizhu.engine.guess cimport lay_out
from ai.doudizhu.engine.moves cimport MAX_PLAYS, Play
from ai.doudizhu.engine.position cimport Position, advance, is_over, reach_choice, skip_forced
from ai.doudizhu.engine.value cimport MEASURES, Value, report

from .memo cimport key_of, recall, remember
from .seat cimport Seat, unpack

import numpy as np


def try_plays(Seat seat not None, moves, const Cards[:, ::1] deals, int depth, cancel):
    """An array by move, deal and measure. The deals are as `Beliefs.draw` gives them."""
    cdef Play[MAX_PLAYS] plays
    cdef int count = seat.read_plays(moves, plays), deal, index
    cdef const unsigned char* stop = cancel.flag
    cdef Position position = seat.position
    cdef Value value
    results = np.zeros((count, len(deals), MEASURES))
    cdef double[:, :, ::1] measures = results
    with nogil:
        for deal in range(deals.shape[0]):
            if stop[0]:
                break
            lay_out(&position, deals[deal, 0], deals[deal, 1])
            for index in range(count):
                value = roll_out(seat, position, plays[index], depth)
                report(value, &position, &measures[index, deal, 0])
    cancel.check()
    return results


def play_out(Seat seat not None, move, const Cards[::1] deal):
    """The cards of each turn, from `move` to the end of the hand: none for a pass."""
    cdef Position position = seat.position
    cdef Play play
    seat.read_plays([move], &play)
    lay_out(&position, deal[0], deal[1])
    turns = []
    while True:
        turns.append(unpack(play.cards))
        advance(&position, play)
        if is_over(&position):
            return turns
        play = seat.model.favourite(&position)


cdef Value roll_out(Seat seat, Position position, Play play, int depth) noexcept nogil:
    """Make the play and `depth` more unforced ones, then ask the critic."""
    cdef Play[MAX_PLAYS] plays
    cdef int count
    advance(&position, play)
    for _ in range(depth):
        count = reach_choice(&position, plays)
        if not count:
            break
        advance(&position, plays[choose(seat, &position, plays, count)])
    skip_forced(&position)
    return seat.model.value(&position)


cdef int choose(Seat seat, const Position* position, const Play* plays, int count) noexcept nogil:
    cdef unsigned long long key = key_of(position)
    cdef int choice = recall(&seat.memo, key)
    if not 0 <= choice < count:
        choice = seat.model.best_play(position, plays, count)
        remember(&seat.memo, key, choice)
    return choice
