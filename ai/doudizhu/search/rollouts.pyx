"""Tries plays on guessed deals. Every simulated player is the actor, seeing only its own cards."""

from ai.doudizhu.engine.cards cimport Cards
from ai.doudizhu.engine.guess cimport lay_out
from ai.doudizhu.engine.moves cimport MAX_PLAYS, Play
from ai.doudizhu.engine.position cimport (
    Position, advance, forced_play, is_over, legal_plays, skip_forced,
)
from ai.doudizhu.engine.rng cimport Rng
from ai.doudizhu.engine.value cimport MEASURES, Value, report

from .memo cimport key_of, recall, remember
from .near_ties cimport Toss, toss, tossed_play
from .seat cimport Seat, as_move, as_play

import numpy as np

cdef enum:
    BATCH = 64  # Trials that are played side by side.

cdef struct Trial:
    Position position
    int choices_left
    Rng luck


def try_plays(
    Seat seat not None, moves, const Cards[:, ::1] deals, int depth, cancel, float slack=0,
    before=(),
):
    """An array by move, deal and measure. The deals are as `Beliefs.draw` gives them.

    A trial makes the move and `depth` more unforced ones, and then asks the critic. For a
    later turn of the seat, `before` has everyone's moves until then.
    """
    cdef Play[MAX_PLAYS] plays, earlier
    cdef Trial[BATCH] trials
    cdef int count = seat.read_plays(moves, plays), first = 0, size, index, deal, turn
    cdef int turns = seat.read_plays(before, earlier) if before else 0
    cdef const unsigned char* stop = cancel.flag
    cdef Value value
    results = np.zeros((len(deals) * count, MEASURES))
    cdef double[:, ::1] measures = results
    with nogil:
        while first < measures.shape[0] and not stop[0]:
            size = min(measures.shape[0] - first, BATCH)
            for index in range(size):
                deal = (first + index) // count
                trials[index] = Trial(seat.position, depth, deals[deal, 2])
                lay_out(&trials[index].position, deals[deal, 0], deals[deal, 1])
                for turn in range(turns):
                    advance(&trials[index].position, earlier[turn])
                advance(&trials[index].position, plays[(first + index) % count])
            roll_out(seat, trials, size, slack)
            for index in range(size):
                skip_forced(&trials[index].position)
                value = seat.model.value(&trials[index].position)
                report(value, &seat.position, &measures[first + index, 0])
            first += size
    cancel.check()
    return results.reshape(len(deals), count, MEASURES).swapaxes(0, 1)


def play_out(Seat seat not None, moves, const Cards[::1] deal, float slack=0):
    """These moves, from the seat's on, and then everyone's to the end of the hand."""
    cdef Position position = seat.position
    cdef Play play
    lay_out(&position, deal[0], deal[1])
    for move in moves:
        advance(&position, as_play(move, position.rules.wild))
    turns = list(moves)
    while not is_over(&position):
        play = tossed_play(seat.model, &position, slack, deal[2])
        turns.append(as_move(play, position.rules.wild))
        advance(&position, play)
    return turns


cdef void roll_out(Seat seat, Trial* trials, int size, float slack) noexcept nogil:
    """The trials take each turn together, so that one role's weights at a time are in the cache."""
    cdef bint going = True
    cdef int index
    while going:
        going = False
        for index in range(size):
            going |= take_turn(seat, &trials[index], slack)


cdef bint take_turn(Seat seat, Trial* trial, float slack) noexcept nogil:
    """False once the trial has ended: with the hand, or at a choice beyond its depth."""
    cdef Play[MAX_PLAYS] plays
    cdef Position* position = &trial.position
    if not trial.choices_left or is_over(position):
        return False
    cdef int count = legal_plays(position, plays), index = forced_play(position, plays, count)
    if index < 0:
        index = choose(seat, trial, plays, count, slack)
        trial.choices_left -= 1
    advance(position, plays[index])
    return True


cdef int choose(
    Seat seat, const Trial* trial, const Play* plays, int count, float slack
) noexcept nogil:
    """Only a choice with no near tie is remembered."""
    cdef unsigned long long key = key_of(&trial.position, slack)
    cdef int choice = recall(&seat.memo, key)
    if 0 <= choice < count:
        return choice
    cdef Toss tossed = toss(seat.model, &trial.position, plays, count, slack, trial.luck)
    if tossed.among == 1:
        remember(&seat.memo, key, tossed.index)
    return tossed.index
