"""Where the player to move thinks the unseen cards are.

The reader network is asked about one rank after another, and told how the higher ones were dealt.
So it can know that cards go together: that a player who kept a 7 and a 9 probably has the 8.
"""

cimport cython
from libc.math cimport expf

from .chance cimport pick
from .features cimport put_guess, reader_inputs
from .guess cimport COUNTS, blind_odds, fewest, first_guess, give, most
from .inputs cimport Inputs
from .network cimport Trace

cdef float MAX_LOG_FACTOR = 12


@cython.final
cdef class Beliefs:
    def __init__(self, Network reader not None):
        self.reader = reader

    cdef void form(self, const Position* position, const Tells* tells) noexcept nogil:
        cdef Inputs inputs
        reader_inputs(position, tells, &inputs)
        self.reader.begin(&self.stem, &inputs, position.turn)
        self.position, self.tells = position[0], tells[0]

    cdef Guess draw(self, Chance* chance) noexcept nogil:
        cdef Guess guess = first_guess(&self.position)
        cdef float[COUNTS] chances
        cdef int low
        while guess.undealt:
            self.weigh(&guess, chances)
            low = fewest(&guess)
            guess = give(guess, low + pick(chance, &chances[low], most(&guess) - low + 1))
        return guess

    cdef int list_all(self, Guess* guesses, double* chances, int room) noexcept nogil:
        """List every possible deal and return their number, or 0 if there is no room for them."""
        cdef Guess start = first_guess(&self.position)
        return 0 if count_deals(start, room) > room else self.list_from(start, 1, guesses, chances)

    cdef int list_from(
        self, Guess guess, double chance, Guess* guesses, double* chances
    ) noexcept nogil:
        cdef float[COUNTS] steps
        cdef int listed = 0, count
        if not guess.undealt:
            guesses[0], chances[0] = guess, chance
            return 1
        self.weigh(&guess, steps)
        for count in range(fewest(&guess), most(&guess) + 1):
            listed += self.list_from(
                give(guess, count), chance * steps[count], guesses + listed, chances + listed
            )
        return listed

    cdef void weigh(self, const Guess* guess, float* chances) noexcept nogil:
        """The chance of each count. The reader gives the log of a factor for all counts but none."""
        cdef Inputs inputs
        cdef Trace trace
        cdef int count
        blind_odds(guess, chances)
        if fewest(guess) == most(guess):
            return
        inputs = self.stem.inputs
        put_guess(&inputs, guess, &self.position, &self.tells)
        self.reader.evaluate(&self.stem, &inputs, &trace)
        cdef float total = chances[0]
        for count in range(1, COUNTS):
            chances[count] *= expf(min(max(trace.outputs[count - 1], -MAX_LOG_FACTOR), MAX_LOG_FACTOR))
            total += chances[count]
        for count in range(COUNTS):
            chances[count] /= total


cdef int count_deals(Guess guess, int room) noexcept nogil:
    """It stops counting once there are more than `room`."""
    cdef int deals = 0, count
    if not guess.undealt:
        return 1
    for count in range(fewest(&guess), most(&guess) + 1):
        if deals <= room:
            deals += count_deals(give(guess, count), room - deals)
    return deals
