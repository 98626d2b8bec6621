# A hand in play, with every card known: a training game, or one guess at a real one.
# Players are numbered by role, in turn order from the landlord.

from libc.string cimport memset

from .cards cimport DEALT, DECK, RANKS, Cards, without
from .chance cimport Chance, take_cards
from .moves cimport PAIR, PASS, SINGLE, Play, doubles, list_plays, no_play

cdef enum:
    LANDLORD = 0
    ROLES = 3
    NEVER = RANKS

cdef struct History:  # What the table has seen one player do.
    Cards played
    unsigned char plays
    unsigned char lead_shape, lead_rank  # Of the latest lead.
    unsigned char passed_single, passed_pair  # The lowest of an opponent's let stand, or NEVER.

cdef struct Position:
    Cards[ROLES] hands
    Cards extra
    History[ROLES] history
    Play standing
    int owner  # Of the standing play; in the end, the player who went out.
    int turn
    int bombs


cdef inline int after(int role) noexcept nogil:
    return 0 if role == ROLES - 1 else role + 1


cdef inline int before(int role) noexcept nogil:
    return ROLES - 1 if role == 0 else role - 1


cdef inline bint allied(int role, int other) noexcept nogil:
    return (role == LANDLORD) == (other == LANDLORD)


cdef inline Cards deal(Chance* chance, Cards* hands) noexcept nogil:
    """Fill three hands and return the extra cards."""
    cdef Cards pile = DECK
    cdef int seat
    for seat in range(ROLES):
        hands[seat] = take_cards(chance, &pile, DEALT)
    return pile


cdef inline Position opening(const Cards* dealt, Cards extra, int landlord) noexcept nogil:
    cdef Position position
    cdef int role
    memset(&position, 0, sizeof(position))
    for role in range(ROLES):
        position.hands[role] = dealt[(landlord + role) % ROLES]
        position.history[role].passed_single = position.history[role].passed_pair = NEVER
    position.hands[0] += extra
    position.extra = extra
    return position


cdef inline Cards shown_cards(const Position* position) noexcept nogil:
    """The extra cards that a peasant to move knows the landlord to hold still."""
    return 0 if position.turn == LANDLORD else without(position.extra, position.history[0].played)


cdef inline int legal_plays(const Position* position, Play* plays) noexcept nogil:
    return list_plays(position.hands[position.turn], position.standing, plays)


cdef inline void advance(Position* position, Play play) noexcept nogil:
    cdef History* history = &position.history[position.turn]
    if play.shape == PASS:
        if not allied(position.turn, position.owner):
            note_pass(history, position.standing)
        if after(position.turn) == position.owner:
            position.standing = no_play()
    else:
        if position.standing.shape == PASS:
            history.lead_shape, history.lead_rank = play.shape, play.rank
        history.played += play.cards
        history.plays += 1
        position.hands[position.turn] -= play.cards
        position.standing, position.owner = play, position.turn
        position.bombs += doubles(play)
    position.turn = after(position.turn)


cdef inline void note_pass(History* history, Play standing) noexcept nogil:
    if standing.shape == SINGLE:
        history.passed_single = min(history.passed_single, standing.rank)
    elif standing.shape == PAIR:
        history.passed_pair = min(history.passed_pair, standing.rank)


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
