# What the table has seen one player do, which hints at the cards that they hold.

from .cards cimport Cards, above, at_least, card, span
from .moves cimport PAIR, PASS, SINGLE, TRIPLET_WITH_PAIR, Play

cdef enum Family:  # Shapes, grouped by the size of their sets.
    SINGLES
    PAIRS
    TRIPLETS
    LARGER_PLAYS
    FAMILIES

cdef enum Action:
    LED
    FOLLOWED_WITH
    SKIPPED  # Lower answers than the one that was made.
    PASSED_ON
    LEFT_TO_PARTNER
    ACTIONS

cdef struct History:
    Cards played
    Cards[<int>ACTIONS][<int>FAMILIES] ranks  # The ranks at which each action was taken.
    Cards spares  # The ranks that were played as kickers.
    Play latest_lead, latest_play
    Play faced, answer  # At the latest turn: what stood, and what the player did about it.
    int plays


cdef inline int family_of(Play play) noexcept nogil:
    return (play.shape > SINGLE) + (play.shape > PAIR) + (play.shape > TRIPLET_WITH_PAIR)


cdef inline void note_turn(
    History* history, Play standing, Play play, bint ally_stands
) noexcept nogil:
    cdef Cards body = span(play.rank, play.length)
    cdef int action
    history.faced, history.answer = standing, play
    if play.shape == PASS:
        action = LEFT_TO_PARTNER if ally_stands else PASSED_ON
        history.ranks[action][family_of(standing)] |= card(standing.rank)
        return
    action = LED if standing.shape == PASS else FOLLOWED_WITH
    history.ranks[action][family_of(play)] |= body
    history.spares |= at_least(play.cards, 1) & ~body
    history.played += play.cards
    history.plays += 1
    history.latest_play = play
    if action == LED:
        history.latest_lead = play
    elif play.shape == standing.shape:
        history.ranks[<int>SKIPPED][family_of(play)] |= above(span(0, play.rank), standing.rank)
