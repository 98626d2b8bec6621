# What the table has seen one player do, which hints at the cards that they hold.

from .cards cimport Cards, above, at_least, card, span
from .moves cimport PAIR, PASS, SINGLE, TRIPLET_WITH_PAIR, Play

cdef enum Family:
    SINGLES
    PAIRS
    TRIPLETS
    LARGER_PLAYS
    FAMILIES

cdef enum Deed:
    LED
    FOLLOWED_WITH
    SKIPPED  # Lower answers than the one that was made.
    PASSED_ON
    LEFT_TO_PARTNER
    DEEDS

cdef struct History:
    Cards played
    Cards[<int>DEEDS][<int>FAMILIES] ranks
    Cards spares
    Play latest_lead, latest_play
    Play faced, answer  # At the latest turn.
    int plays


cdef inline int family_of(Play play) noexcept nogil:
    return (play.shape > SINGLE) + (play.shape > PAIR) + (play.shape > TRIPLET_WITH_PAIR)


cdef inline void note_turn(History* history, Play standing, Play play, bint ally_stands) noexcept nogil:
    cdef Cards body = span(play.rank, play.length)
    cdef int deed
    history.faced, history.answer = standing, play
    if play.shape == PASS:
        deed = LEFT_TO_PARTNER if ally_stands else PASSED_ON
        history.ranks[deed][family_of(standing)] |= card(standing.rank)
        return
    deed = LED if standing.shape == PASS else FOLLOWED_WITH
    history.ranks[deed][family_of(play)] |= body
    history.spares |= at_least(play.cards, 1) & ~body
    history.played += play.cards
    history.plays += 1
    history.latest_play = play
    if deed == LED:
        history.latest_lead = play
    elif play.shape == standing.shape:
        history.ranks[<int>SKIPPED][family_of(play)] |= above(span(0, play.rank), standing.rank)
