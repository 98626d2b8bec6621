"""One seat's view of a hand in play, in the engine's terms, and the deals that would fit it."""

cimport cython

from core.doudizhu import Bid
from core.doudizhu import Play as CardPlay

from .cards cimport DECK, card
from .chance cimport take_cards
from .guess cimport Guess, lay_out
from .moves cimport MAX_PLAYS, read_play
from .network cimport Stem
from .position cimport LANDLORD, ROLES, advance, after, before, opening
from .tells cimport Tells, note_bids, note_play


@cython.final
cdef class Seat:
    def __init__(self, Model model not None, view):
        cdef Tells tells
        if view.landlord is None or view.to_act != view.seat:
            raise ValueError(f"seat {view.seat} is not to play")
        self.model, self.beliefs = model, Beliefs(model.reader)
        self.position = replay(view, &tells)
        self.beliefs.form(&self.position, &tells)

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
        lay_out(&position, &guess)
        return position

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
