# How a hand differs from the classic game. All zeros is the classic game.

from .cards cimport DECK, Cards, card, size_of

cdef enum:
    ROLES = 3
    FIVE = 2  # The lowest rank at a table of two.
    MOST_ALLOWANCE = 4

cdef struct Rules:
    Cards wild  # One card of the wild rank.
    bint clumped
    bint two_seats  # The third role then has no turns, and holds the cards that nobody is dealt.
    int allowance  # A peasant wins on being left with so many cards or fewer.


cdef inline Rules classic() noexcept nogil:
    return Rules(0, False, False, 0)


cdef inline bint is_variant(Rules rules) noexcept nogil:
    return rules.wild != 0 or rules.clumped or rules.two_seats


cdef inline int seats_at(Rules rules) noexcept nogil:
    return ROLES - rules.two_seats


cdef inline int lowest_rank(Rules rules) noexcept nogil:
    return FIVE if rules.two_seats else 0


cdef inline Cards deck_of(Rules rules) noexcept nogil:
    return DECK & ~(card(lowest_rank(rules)) - 1)


cdef inline Cards naturals(Cards cards, Cards wild) noexcept nogil:
    """The cards that are not wild."""
    return cards & ~(15 * wild)


cdef inline int wilds_in(Cards cards, Cards wild) noexcept nogil:
    return size_of(cards & 15 * wild)


cdef inline float usual_swing(Rules rules) noexcept nogil:
    """Roughly how many times the classic game's stake a hand ends at, by its bombs."""
    if rules.wild:
        return 40 if rules.clumped else 4
    return 3 if rules.clumped else 1
