"""The engine's insides as plain Python values, for tests and benchmarks."""

from .cards cimport Cards
from .chance cimport Chance, below
from .features cimport Sight, actor_inputs, look
from .guess cimport Guess
from .inputs cimport Inputs
from .model cimport Model
from .moves cimport MAX_PLAYS, Play, list_plays, read_play
from .network cimport MAX_LAYERS, OUTPUTS, SharedSum, Sparse, list_changes
from .plan cimport plan_for
from .position cimport (
    LANDLORD, ROLES, Position, advance, deal, is_over, legal_plays, opening,
)
from .seat cimport Seat, pack, unpack
from .value cimport Value, final_value

cdef enum:
    MAX_LISTED = 100

cdef Inputs NO_INPUTS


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


def actor_work(Model model not None, int games, Chance seed):
    """Scores every play of so many random games, and counts the multiply-adds that it took."""
    cdef Cards[ROLES] hands
    cdef Position position
    cdef Play[MAX_PLAYS] plays
    cdef Sight sight
    cdef Inputs inputs
    cdef SharedSum shared
    cdef Sparse[MAX_LAYERS] entering
    cdef float[OUTPUTS] outputs
    cdef long long work = 0
    cdef int index, layer
    for _ in range(games):
        position = opening(hands, deal(&seed, hands), LANDLORD)
        while not is_over(&position):
            look(&position, &sight)
            actor_inputs(&sight, NULL, &inputs)
            model.actor.share(&shared, &inputs)
            list_changes(&NO_INPUTS, &inputs, entering)
            work += entering.count * model.actor.widths[0]
            for index in range(legal_plays(&position, plays)):
                actor_inputs(&sight, &plays[index], &inputs)
                model.actor.evaluate(&shared, &inputs, position.turn, outputs, entering)
                for layer in range(model.actor.depth):
                    work += entering[layer].count * model.actor.widths[layer]
            play_at_random(&position, &seed)
    return work


def possible_hands(Seat seat not None):
    """The chance of each hand that the next player may hold, if there are few enough to list."""
    cdef Guess[MAX_LISTED] guesses
    cdef double[MAX_LISTED] chances
    cdef int count = seat.beliefs.list_all(guesses, chances, MAX_LISTED)
    return {unpack(guesses[index].following): chances[index] for index in range(count)}


cdef Play play_at_random(Position* position, Chance* chance) noexcept nogil:
    cdef Play[MAX_PLAYS] plays
    cdef Play play = plays[below(chance, legal_plays(position, plays))]
    advance(position, play)
    return play
