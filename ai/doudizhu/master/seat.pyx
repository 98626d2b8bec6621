"""One seat's view of a hand in play, in the engine's terms, and the deals that would fit it."""

cimport cython
from libc.math cimport expf

from core.doudizhu import Bid
from core.doudizhu import Play as CardPlay

from .cards cimport DECK, card
from .chance cimport take_cards, uniform
from .guess cimport lay_out
from .moves cimport MAX_PLAYS, read_play
from .network cimport Stem, Trace
from .position cimport LANDLORD, ROLES, advance, after, before, opening
from .tells cimport Tells, note_bids, note_play
from .value cimport Value

# The reader misses some of the sense in the others' play, so its deals leave them weaker than they
# are. A deal that the seat would win is therefore less likely by e to this power, which was fitted
# on self-play so that chances to win come true.
cdef float WARINESS = 0.7


@cython.final
cdef class Seat:
    def __init__(self, Model model not None, view):
        cdef Tells tells
        if view.landlord is None or view.to_act != view.seat:
            raise ValueError(f"seat {view.seat} is not to play")
        self.model, self.beliefs = model, Beliefs(model.reader)
        self.position = replay(view, &tells)
        self.beliefs.form(&self.position, &tells)
        self.favourite = model.favourite(&self.position)

    def scores(self, moves):
        """The actor's score for each of these legal moves."""
        cdef Play[MAX_PLAYS] plays
        cdef float[MAX_PLAYS] scores
        cdef Stem stem
        cdef int count = self.read_plays(moves, plays)
        self.model.score_plays(&self.position, plays, count, scores, &stem, NULL)
        return [scores[index] for index in range(count)]

    cdef Position guess(self, Chance* chance) noexcept nogil:
        """A deal drawn to fit the bids, plays and passes."""
        cdef Position position = self.position
        cdef Guess guess = self.beliefs.draw(chance)
        while uniform(chance) > self.credence(&guess):
            guess = self.beliefs.draw(chance)
        lay_out(&position, &guess)
        return position

    cdef float credence(self, const Guess* guess) noexcept nogil:
        """A factor of at most 1 on the reader's chance of this deal."""
        cdef Position position = self.position
        cdef Stem stem
        cdef Trace trace
        cdef Value value
        if not position.history[0].plays:
            return 1
        lay_out(&position, guess)
        self.model.value_plays(&position, &self.favourite, 1, &value, &stem, &trace)
        return expf(-WARINESS * (value.win if position.turn == LANDLORD else 1 - value.win))

    cdef int list_deals(self, Guess* guesses, double* chances, int room) noexcept nogil:
        """List every possible deal and return their number, or 0 if there is no room for them."""
        cdef int count = self.beliefs.list_all(guesses, chances, room), index
        cdef double total = 0
        for index in range(count):
            chances[index] *= self.credence(&guesses[index])
            total += chances[index]
        for index in range(count):
            chances[index] /= total
        return count

    cdef int read_plays(self, moves, Play* plays) except -1:
        if not 0 < len(moves) <= MAX_PLAYS:
            raise ValueError(f"cannot rate {len(moves)} moves")
        for index, move in enumerate(moves):
            plays[index] = as_play(move)
        return len(moves)


cdef Position replay(view, Tells* tells) except *:
    """The position that the view's history leads to."""
    cdef Cards[ROLES] hands = [0, 0, 0]
    cdef Position position = opening(hands, pack(view.extra), LANDLORD)
    cdef Cards unseen = DECK - pack(view.hand)
    cdef Chance anyhow = 0
    cdef Play play
    cdef Auction auction = read_auction(view)
    first_bidder = view.bids[0].seat if view.bids else view.landlord
    note_bids(tells, auction.bids, auction.spoken, (view.landlord - first_bidder) % ROLES)
    for _, move in view.plays:
        play = as_play(move)
        note_play(tells, &position, play)
        advance(&position, play)  # This makes nonsense of the hands, which are set below.
        unseen -= play.cards
    position.hands[position.turn] = pack(view.hand)
    position.hands[after(position.turn)] = take_cards(
        &anyhow, &unseen, view.counts[after(view.seat)]
    )
    position.hands[before(position.turn)] = unseen
    return position


cdef Play as_play(move) except *:
    return read_play(pack(move.ranks) if isinstance(move, CardPlay) else 0)


cdef Cards pack(ranks) except? 0:
    cdef Cards cards = 0
    for rank in ranks:
        cards += card(rank)
    return cards


cdef Auction read_auction(view) except *:
    bids = [move.value if isinstance(move, Bid) else 0 for _, move in view.bids]
    cdef Auction auction
    auction.spoken, auction.bids = len(bids), (bids + [0] * ROLES)[:ROLES]
    return auction
