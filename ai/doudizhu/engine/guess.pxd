# A guess at the unseen cards, made a rank at a time from the top: of each, the next player is
# given some and the previous player the rest.

from .cards cimport Cards, card, count_of, highest, size_of
from .position cimport LANDLORD, Position, after, before, shown_cards

cdef enum:
    COUNTS = 5  # Of one rank: none to four.

cdef struct Guess:
    Cards undealt
    Cards following, previous  # The two hands so far.
    int wanted  # Cards that the next player is still short of.


cdef inline Guess first_guess(const Position* position) noexcept nogil:
    """Only the extra cards are placed, so the way that the unseen cards lie leaves no trace."""
    cdef int following = after(position.turn), previous = before(position.turn)
    cdef Cards shown = shown_cards(position)
    cdef Guess guess
    guess.undealt = position.hands[following] + position.hands[previous] - shown
    guess.following = shown if following == LANDLORD else 0
    guess.previous = shown if previous == LANDLORD else 0
    guess.wanted = size_of(position.hands[following]) - size_of(guess.following)
    return guess


cdef inline Guess give(Guess guess, int count) noexcept nogil:
    """Deal the highest rank left, `count` of it to the next player."""
    cdef int rank = highest(guess.undealt), unseen = count_of(guess.undealt, rank)
    guess.undealt -= unseen * card(rank)
    guess.following += count * card(rank)
    guess.previous += (unseen - count) * card(rank)
    guess.wanted -= count
    return guess


cdef inline int fewest(const Guess* guess) noexcept nogil:
    """Of the highest rank left, that the next player can be given."""
    cdef int lower = size_of(guess.undealt) - count_of(guess.undealt, highest(guess.undealt))
    return max(guess.wanted - lower, 0)


cdef inline int most(const Guess* guess) noexcept nogil:
    return min(guess.wanted, count_of(guess.undealt, highest(guess.undealt)))


cdef inline void blind_odds(const Guess* guess, float* odds) noexcept nogil:
    """The odds of each count if the cards left were shuffled and dealt."""
    cdef int unseen = count_of(guess.undealt, highest(guess.undealt)), count
    cdef int others = size_of(guess.undealt) - unseen - guess.wanted
    for count in range(COUNTS):
        odds[count] = count == fewest(guess)
    for count in range(fewest(guess), most(guess)):
        odds[count + 1] = (
            odds[count] * (unseen - count) * (guess.wanted - count)
            / ((count + 1) * (others + count + 1))
        )


cdef inline void lay_out(Position* position, Cards following, Cards previous) noexcept nogil:
    position.hands[after(position.turn)] = following
    position.hands[before(position.turn)] = previous
