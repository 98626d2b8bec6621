"""The engine's insides as plain Python values, for tests and benchmarks."""

from libc.limits cimport INT_MAX

from .cards cimport RANKS, Cards, count_of
from .chance cimport Chance, below
from .guess cimport Guess
from .moves cimport MAX_PLAYS, Play, list_plays, read_play
from .plan cimport plan_for
from .position cimport (
    LANDLORD, ROLES, Position, advance, deal, is_over, legal_plays, opening,
)
from .rollouts cimport roll_out
from .seat cimport Seat, pack
from .value cimport Value, final_value

cdef enum:
    MAX_LISTED = 100


def plays_from(hand, standing=()):
    """(ranks, shape number, rank, length) of each play. Cards are given and returned as ranks."""
    cdef Play[MAX_PLAYS] plays
    cdef int count = list_plays(pack(hand), read_play(pack(standing)), plays)
    return [
        (unpack(plays[index].cards), plays[index].shape, plays[index].rank, plays[index].length)
        for index in range(count)
    ]


def plays_to_empty(hand):
    return plan_for(pack(hand)).plays


def random_game(Chance seed):
    """The dealt hands, the extra cards, every play made, and the landlord's points."""
    cdef Cards[ROLES] hands
    cdef Position position = opening(hands, deal(&seed, hands), LANDLORD)
    cdef Value value
    made = []
    while not is_over(&position):
        made.append(unpack(play_at_random(&position, &seed).cards))
    value = final_value(&position)
    return [unpack(hand) for hand in hands], unpack(position.extra), made, 2 * (value.won - value.lost)


def random_playouts(int games, Chance seed):
    """Deal and play this many games at random. Returns the number of turns taken."""
    cdef Cards[ROLES] hands
    cdef Position position
    cdef long long turns = 0
    with nogil:
        for _ in range(games):
            position = opening(hands, deal(&seed, hands), LANDLORD)
            while not is_over(&position):
                play_at_random(&position, &seed)
                turns += 1
    return turns


def guess(Seat seat not None, Chance seed):
    """The three hands, from the landlord's on, in one deal that search might try."""
    cdef Position position = seat.guess(&seed)
    return [unpack(hand) for hand in position.hands]


def possible_hands(Seat seat not None):
    """The chance of each hand that the next player may hold, if there are few enough to list."""
    cdef Guess[MAX_LISTED] guesses
    cdef double[MAX_LISTED] chances
    cdef int count = seat.list_deals(guesses, chances, MAX_LISTED)
    return {unpack(guesses[index].following): chances[index] for index in range(count)}


def play_out(Seat seat not None, move, Chance seed):
    """The hands of one such deal, and the landlord's points when a rollout plays it to the end."""
    cdef Position position = seat.guess(&seed)
    cdef Play play
    seat.read_plays([move], &play)
    cdef Value value = roll_out(seat.model, position, play, INT_MAX)
    return [unpack(hand) for hand in position.hands], 2 * (value.won - value.lost)


cdef Play play_at_random(Position* position, Chance* chance) noexcept nogil:
    cdef Play[MAX_PLAYS] plays
    cdef Play play = plays[below(chance, legal_plays(position, plays))]
    advance(position, play)
    return play


cdef tuple unpack(Cards cards):
    return tuple([rank for rank in range(RANKS) for _ in range(count_of(cards, rank))])
