# The finer points of how each player has bid and played, which hint at the cards they hold.

from libc.string cimport memset

from .cards cimport Cards, above, at_least, card, count_of, lowest, span
from .inputs cimport FAMILIES, Inputs, family_of, put_bits, put_choice, put_play, put_ranks
from .moves cimport PASS, Play
from .position cimport ROLES, Position, allied

cdef enum Deed:
    LED
    FOLLOWED_WITH
    SKIPPED  # Lower answers than the one that was made.
    PASSED_ON
    LEFT_TO_PARTNER
    DEEDS

cdef struct Habits:
    Cards[<int>DEEDS][<int>FAMILIES] ranks
    Cards spares
    Play faced, answer  # At the latest turn.

cdef struct Tells:
    int first_bidder  # A role, or -1 if there was no bidding.
    int[ROLES] bids  # By role. A pass is 0, and -1 is a turn that never came.
    Habits[ROLES] habits


cdef inline void note_bids(Tells* tells, const int* bids, int spoken, int landlord) noexcept nogil:
    """Begin a hand. The bids and the landlord are numbered from the first bidder."""
    cdef int seat
    memset(tells, 0, sizeof(Tells))
    tells.first_bidder = (ROLES - landlord) % ROLES if spoken else -1
    for seat in range(ROLES):
        tells.bids[(ROLES + seat - landlord) % ROLES] = bids[seat] if seat < spoken else -1


cdef inline void note_play(Tells* tells, const Position* position, Play play) noexcept nogil:
    """Call this before the play is made."""
    cdef Habits* habits = &tells.habits[position.turn]
    cdef Play standing = position.standing
    cdef Cards body = span(play.rank, play.length)
    cdef int deed
    habits.faced, habits.answer = standing, play
    if play.shape == PASS:
        deed = LEFT_TO_PARTNER if allied(position.turn, position.owner) else PASSED_ON
        habits.ranks[deed][family_of(standing)] |= card(standing.rank)
        return
    deed = LED if standing.shape == PASS else FOLLOWED_WITH
    habits.ranks[deed][family_of(play)] |= body
    habits.spares |= at_least(play.cards, 1) & ~body
    if play.shape == standing.shape:
        habits.ranks[<int>SKIPPED][family_of(play)] |= above(span(0, play.rank), standing.rank)


cdef inline void put_bids(Inputs* inputs, const Tells* tells) noexcept nogil:
    cdef int role
    put_choice(inputs, tells.first_bidder, ROLES)
    for role in range(ROLES):
        put_choice(inputs, tells.bids[role], 4)


cdef inline void put_habits(Inputs* inputs, const Habits* habits) noexcept nogil:
    cdef int deed, family
    for deed in range(<int>DEEDS):
        for family in range(<int>FAMILIES):
            put_ranks(inputs, habits.ranks[deed][family])
    put_ranks(inputs, habits.spares)
    put_play(inputs, habits.faced)
    put_play(inputs, habits.answer)


cdef inline void put_habits_near(Inputs* inputs, const Habits* habits, int rank) noexcept nogil:
    """What was done at this rank, and what at others that bears on it."""
    cdef int deed, family
    for family in range(<int>FAMILIES):
        for deed in range(<int>DEEDS):
            put_bits(inputs, count_of(habits.ranks[deed][family], rank), 1)
        put_bits(inputs, above(habits.ranks[<int>LED][family], rank) != 0, 1)
        put_gap(inputs, rank, lowest(habits.ranks[<int>PASSED_ON][family]))
        put_gap(inputs, rank, lowest(habits.ranks[<int>LEFT_TO_PARTNER][family]))
    put_bits(inputs, count_of(habits.spares, rank), 1)
    put_bits(inputs, above(habits.spares, rank) != 0, 1)


cdef inline void put_gap(Inputs* inputs, int rank, int passed_on) noexcept nogil:
    """Whether this rank would have beaten the play that was let stand, and whether narrowly."""
    put_choice(inputs, (rank - passed_on > 2) if 0 <= passed_on < rank else -1, 2)
