"""Tries plays on guessed deals. Every simulated player is the actor, seeing only its own cards."""

from libc.stdint cimport uint64_t

from .chance cimport Chance, scramble
from .memo cimport key_of, recall, remember
from .model cimport forced_play
from .moves cimport MAX_PLAYS
from .network cimport Stem, Trace
from .position cimport advance, is_over, legal_plays
from .seat cimport Seat
from .value cimport MEASURES, final_value, report

import numpy as np


def try_plays(Seat seat not None, moves, Chance seed, deals, int depth, cancel):
    """An array by move, deal and measure. A seed and a deal's number fix its cards."""
    cdef Play[MAX_PLAYS] plays
    cdef int count = seat.read_plays(moves, plays), first = deals.start, total = len(deals)
    cdef int deal, index
    cdef const unsigned char* stop = cancel.flag
    cdef Chance chance
    cdef Position position
    cdef Value value
    results = np.zeros((count, total, MEASURES))
    cdef double[:, :, ::1] measures = results
    with nogil:
        for deal in range(total):
            if stop[0]:
                break
            chance = scramble(scramble(seed) + first + deal)
            position = seat.guess(&chance)
            for index in range(count):
                value = roll_out(seat.model, position, plays[index], depth, &seat.memo)
                report(value, &position, &measures[index, deal, 0])
    cancel.check()
    return results


cdef Value roll_out(
    Model model, Position position, Play play, int depth, Memo* memo=NULL
) noexcept nogil:
    """Make the play and `depth` more unforced ones, then ask the critic."""
    cdef Play[MAX_PLAYS] plays
    cdef Stem stem
    cdef Trace trace
    cdef Value value
    cdef int count, choice
    while depth > 0:
        advance(&position, play)
        if is_over(&position):
            return final_value(&position)
        count = legal_plays(&position, plays)
        choice = forced_play(&position, plays, count)
        if choice < 0:
            choice = choose(model, &position, plays, count, memo)
            depth -= 1
        play = plays[choice]
    model.value_plays(&position, &play, 1, &value, &stem, &trace)
    return value


cdef int choose(
    Model model, const Position* position, const Play* plays, int count, Memo* memo
) noexcept nogil:
    if not memo:
        return model.best_play(position, plays, count)
    cdef uint64_t key = key_of(position)
    cdef int choice = recall(memo, key)
    if choice < 0:
        choice = model.best_play(position, plays, count)
        remember(memo, key, choice)
    return choice
