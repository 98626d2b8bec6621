from .cards cimport Cards

cdef enum Shape:
    PASS
    SINGLE
    PAIR
    TRIPLET
    TRIPLET_WITH_SINGLE
    TRIPLET_WITH_PAIR
    STRAIGHT
    PAIR_RUN
    AIRPLANE
    AIRPLANE_WITH_SINGLES
    AIRPLANE_WITH_PAIRS
    FOUR_WITH_SINGLES
    FOUR_WITH_PAIRS
    BOMB
    ROCKET
    SHAPES

cdef enum:
    MAX_PLAYS = 1024  # The richest hands of 20 cards have about half as many.

cdef struct Play:
    Cards cards
    unsigned char shape
    unsigned char rank  # The lowest of its body: the cards that are not spares.
    unsigned char length  # Ranks in the body.
    unsigned char size

cdef int list_plays(Cards hand, Play standing, Play* plays) noexcept nogil
cdef Cards higher_bodies(Cards cards, Play standing) noexcept nogil
cdef Play read_play(Cards cards) noexcept nogil


cdef inline Play no_play() noexcept nogil:
    return Play(0, PASS, 0, 0, 0)


cdef inline bint doubles(Play play) noexcept nogil:
    return play.shape >= BOMB


cdef inline bint beats(Play play, Play standing) noexcept nogil:
    if play.shape == standing.shape:
        return play.length == standing.length and play.rank > standing.rank
    return standing.shape == PASS or (doubles(play) and play.shape > standing.shape)
