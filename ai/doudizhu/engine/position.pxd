# A hand in play, with every card known: a training game, or one guess at a real one.
# Players are numbered by role, in turn order from the landlord.

from libc.string cimport memset

from .cards cimport DEALT, DECK, Cards, at_least, highest, lowest, size_of, without
from .history cimport History, note_turn
from .moves cimport MAX_PLAYS, PASS, Play, doubles, list_plays, no_play
from .rng cimport Rng, take_cards

cdef enum:
    LANDLORD = 0
    ROLES = 3

cdef struct Position:
    Cards[ROLES] hands
    Cards extra
    History[ROLES] history
    Play standing
    int owner  # Of the standing play; in the end, the player who went out.
    int turn
    int bombs
    int first_bidder  # -1 if there was no bidding.
    int[ROLES] bids  # A pass is 0, and -1 is a turn that never came.


cdef inline int after(int role) noexcept nogil:
    return 0 if role == ROLES - 1 else role + 1


cdef inline int before(int role) noexcept nogil:
    return ROLES - 1 if role == 0 else role - 1


cdef inline bint allied(int role, int other) noexcept nogil:
    return (role == LANDLORD) == (other == LANDLORD)


cdef inline Cards deal(Rng* rng, Cards* hands) noexcept nogil:
    """Fill three hands and return the extra cards."""
    cdef Cards pile = DECK
    cdef int seat
    for seat in range(ROLES):
        hands[seat] = take_cards(rng, &pile, DEALT)
    return pile


cdef inline Position opening(const Cards* dealt, Cards extra, int landlord) noexcept nogil:
    cdef Position position
    cdef int role
    memset(&position, 0, sizeof(position))
    for role in range(ROLES):
        position.hands[role] = dealt[(landlord + role) % ROLES]
        position.bids[role] = -1
    position.hands[0] += extra
    position.extra, position.first_bidder = extra, -1
    return position


cdef inline Position ending(const Cards* hands, int turn) noexcept nogil:
    """A position that has no history, and no springs."""
    cdef Position position = opening(hands, 0, LANDLORD)
    cdef int role
    position.turn = position.owner = turn
    for role in range(ROLES):
        position.history[role].plays = 2
    return position


cdef inline void note_bids(
    Position* position, const int* bids, int spoken, int landlord
) noexcept nogil:
    """The bids and the landlord are numbered from the first bidder."""
    cdef int seat
    position.first_bidder = (ROLES - landlord) % ROLES if spoken else -1
    for seat in range(spoken):
        position.bids[(ROLES + seat - landlord) % ROLES] = bids[seat]


cdef inline Cards shown_cards(const Position* position) noexcept nogil:
    """The extra cards that a peasant to move knows the landlord to hold still."""
    return 0 if position.turn == LANDLORD else without(position.extra, position.history[0].played)


cdef inline int legal_plays(const Position* position, Play* plays) noexcept nogil:
    return list_plays(position.hands[position.turn], position.standing, plays)


cdef inline int forced_play(const Position* position, const Play* plays, int count) noexcept nogil:
    """The index of the only play or of one that goes out; otherwise -1."""
    cdef int index
    for index in range(count):
        if plays[index].cards == position.hands[position.turn]:
            return index
    return 0 if count == 1 else -1


cdef inline void advance(Position* position, Play play) noexcept nogil:
    cdef int role = position.turn
    note_turn(&position.history[role], position.standing, play, allied(role, position.owner))
    if play.shape != PASS:
        position.hands[role] -= play.cards
        position.standing, position.owner = play, role
        position.bombs += doubles(play)
    elif after(role) == position.owner:
        position.standing = no_play()
    position.turn = after(role)


cdef inline int reach_choice(Position* position, Play* plays) noexcept nogil:
    """Make every forced play. Lists the plays of the next choice, or none if the hand is over."""
    cdef int count, forced
    while not is_over(position):
        count = legal_plays(position, plays)
        forced = forced_play(position, plays, count)
        if forced < 0:
            return count
        advance(position, plays[forced])
    return 0


cdef inline bint skip_forced(Position* position) noexcept nogil:
    """As `reach_choice`, but quicker for listing no lead. Returns whether there is a choice."""
    cdef Play[MAX_PLAYS] plays
    cdef int count, forced
    while not is_over(position):
        if position.standing.shape == PASS and not may_be_one_play(position.hands[position.turn]):
            return True
        count = legal_plays(position, plays)
        forced = forced_play(position, plays, count)
        if forced < 0:
            return True
        advance(position, plays[forced])
    return False


cdef inline bint may_be_one_play(Cards hand) noexcept nogil:
    """Without a triplet to carry spares, a play's ranks lie side by side."""
    return at_least(hand, 3) != 0 or size_of(at_least(hand, 1)) > highest(hand) - lowest(hand)


cdef inline bint is_over(const Position* position) noexcept nogil:
    return position.hands[position.owner] == 0


cdef inline bint spring_open(const Position* position) noexcept nogil:
    return position.history[1].plays + position.history[2].plays == 0


cdef inline bint anti_spring_open(const Position* position) noexcept nogil:
    return position.history[0].plays <= 1


cdef inline int final_multiplier(const Position* position) noexcept nogil:
    cdef bint spring = (
        spring_open(position) if position.owner == LANDLORD else anti_spring_open(position)
    )
    return 1 << (position.bombs + spring)
