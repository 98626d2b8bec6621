"""Where the player to move thinks the unseen cards are.

The reader is asked about one rank after another, and told how the higher ones were dealt. So it can
know that cards go together: that a player who kept a 7 and a 9 probably has the 8. It never sees a
whole hand, so it makes the others too weak. The deal weigher has learnt to tell true deals from the
reader's, and corrects that by importance resampling.
"""

cimport cython
from libc.math cimport expf

from ai.doudizhu.engine.cards cimport Cards
from ai.doudizhu.engine.guess cimport COUNTS, blind_odds, fewest, first_guess, give, lay_out, most
from ai.doudizhu.engine.rng cimport draw as draw_bits, pick, scramble, softmax, uniform
from ai.doudizhu.networks.belief_features cimport deal_weigher_inputs, put_guess, reader_inputs
from ai.doudizhu.networks.inputs cimport Inputs
from ai.doudizhu.networks.network cimport OUTPUTS

import numpy as np

cdef enum:
    BATCH = 8  # Deals that are drawn together,
    PROPOSALS = 24  # from so many of the reader's.

cdef float MAX_LOG_FACTOR = 12

DEALS_A_BATCH = BATCH


@cython.final
cdef class Beliefs:
    def __init__(self, Model model not None):
        self.model = model

    def draw(self, Rng seed, Rng batch):
        """One batch of deals: the next player's hand, the previous player's, and luck for ties."""
        cdef Rng rng = scramble(scramble(seed) + batch)
        cdef Guess[PROPOSALS] guesses
        cdef float[PROPOSALS] logits, shares
        cdef float passed, spacing = 1.0 / BATCH
        cdef int index, drawn
        deals = np.zeros((BATCH, 3), np.uint64)
        cdef Cards[:, ::1] hands = deals
        with nogil:
            for index in range(PROPOSALS):
                guesses[index] = self.propose(&rng)
                logits[index] = self.log_weight(&guesses[index])
            softmax(logits, PROPOSALS, 1, shares)
            # Systematic resampling repeats a deal less often than independent draws would.
            index, passed = 0, shares[0] - spacing * uniform(&rng)
            for drawn in range(BATCH):
                while passed < drawn * spacing and index < PROPOSALS - 1:
                    index += 1
                    passed += shares[index]
                hands[drawn, 0], hands[drawn, 1] = guesses[index].following, guesses[index].previous
                hands[drawn, 2] = draw_bits(&rng)
        return deals

    cdef void form(self, const Position* position, const int* styles) noexcept nogil:
        cdef Inputs inputs
        cdef int role
        reader_inputs(position, styles, &inputs)
        self.model.reader.share(&self.shared, &inputs)
        self.position = position[0]
        for role in range(ROLES):
            self.styles[role] = styles[role]

    cdef Guess propose(self, Rng* rng) noexcept nogil:
        """A deal by the reader alone."""
        cdef Guess guess = first_guess(&self.position)
        cdef float[COUNTS] chances
        cdef int low
        while guess.undealt:
            count_chances(self, &guess, chances)
            low = fewest(&guess)
            guess = give(guess, low + pick(rng, &chances[low], most(&guess) - low + 1))
        return guess

    cdef float log_weight(self, const Guess* guess) noexcept nogil:
        """The log of a factor on the reader's chance of this deal."""
        cdef Position position = self.position
        cdef Inputs inputs
        cdef float[OUTPUTS] outputs
        lay_out(&position, guess.following, guess.previous)
        deal_weigher_inputs(&position, self.styles, self.model.value(&position), &inputs)
        self.model.deal_weigher.evaluate_alone(&inputs, position.turn, outputs)
        return limited(outputs[0])

    cdef int list_all(self, Guess* guesses, double* chances, int room) noexcept nogil:
        """List every possible deal and return their number, or 0 if there is no room for them."""
        cdef Guess start = first_guess(&self.position)
        cdef double total = 0
        cdef int count, index
        if count_deals(start, room) > room:
            return 0
        count = self.list_from(start, 1, guesses, chances)
        for index in range(count):
            chances[index] *= expf(self.log_weight(&guesses[index]))
            total += chances[index]
        for index in range(count):
            chances[index] /= total
        return count

    cdef int list_from(
        self, Guess guess, double chance, Guess* guesses, double* chances
    ) noexcept nogil:
        cdef float[COUNTS] steps
        cdef int listed = 0, count
        if not guess.undealt:
            guesses[0], chances[0] = guess, chance
            return 1
        count_chances(self, &guess, steps)
        for count in range(fewest(&guess), most(&guess) + 1):
            listed += self.list_from(
                give(guess, count), chance * steps[count], guesses + listed, chances + listed
            )
        return listed


cdef void count_chances(Beliefs beliefs, const Guess* guess, float* chances) noexcept nogil:
    """The chance of each count of the highest rank left."""
    cdef Inputs inputs
    cdef float[OUTPUTS] outputs
    if fewest(guess) == most(guess):
        blind_odds(guess, chances)
        return
    inputs = beliefs.shared.inputs
    put_guess(&inputs, guess, &beliefs.position)
    beliefs.model.reader.evaluate(&beliefs.shared, &inputs, beliefs.position.turn, outputs)
    read_odds(guess, outputs, chances)


cdef void read_odds(const Guess* guess, const float* outputs, float* chances) noexcept nogil:
    """The reader gives the log of a factor on the blind odds, for all counts but none."""
    cdef int count
    blind_odds(guess, chances)
    cdef float total = chances[0]
    for count in range(1, COUNTS):
        chances[count] *= expf(limited(outputs[count - 1]))
        total += chances[count]
    for count in range(COUNTS):
        chances[count] /= total


cdef inline float limited(float log_factor) noexcept nogil:
    return min(max(log_factor, -MAX_LOG_FACTOR), MAX_LOG_FACTOR)


cdef int count_deals(Guess guess, int room) noexcept nogil:
    """It stops counting once there are more than `room`."""
    cdef int deals = 0, count
    if not guess.undealt:
        return 1
    for count in range(fewest(&guess), most(&guess) + 1):
        if deals <= room:
            deals += count_deals(give(guess, count), room - deals)
    return deals
