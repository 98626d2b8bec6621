"""One seat's view of a hand in play, in the engine's terms, and the deals that would fit it."""

cimport cython
from libc.string cimport memset

from core.doudizhu import Bid
from core.doudizhu import Play as CardPlay

from .beliefs cimport deal_share, draw_share, form_beliefs
from .cards cimport DECK, card
from .chance cimport take_cards, uniform
from .features cimport Tells, note_tells
from .model cimport BIDS, bid_policy
from .moves cimport MAX_PLAYS, read_play
from .network cimport Stem, Trace
from .position cimport LANDLORD, advance, after, before, opening

cdef enum:
    PROPOSALS = 24  # Deals drawn, of which the bids pick one. Too few make a landlord seem weak.

# Other players bid less predictably than the bidder network does.
cdef float BID_TEMPERATURE = 0.3, STRAY_BIDS = 0.01


@cython.final
cdef class Seat:
    def __init__(self, Model model not None, view):
        cdef Tells tells
        cdef Stem stem
        cdef Trace trace
        if view.landlord is None or view.to_act != view.seat:
            raise ValueError(f"seat {view.seat} is not to play")
        self.model, self.auction = model, read_auction(view)
        self.first_bidder = (view.bids[0].seat - view.landlord) % ROLES if view.bids else LANDLORD
        self.position = replay(view, &tells)
        model.read_table(&self.position, &tells, &stem, &trace)
        form_beliefs(&self.beliefs, &self.position, trace.outputs)

    def scores(self, moves):
        """The actor's score for each of these legal moves."""
        cdef Play[MAX_PLAYS] plays
        cdef float[MAX_PLAYS] scores
        cdef Stem stem
        cdef int count = self.read_plays(moves, plays)
        self.model.score_plays(&self.position, plays, count, scores, &stem, NULL)
        return [scores[index] for index in range(count)]

    cdef Position guess(self, Chance* chance) noexcept nogil:
        """A deal drawn to fit the plays and passes and then, by resampling, the bids."""
        cdef Position proposal = self.position, chosen = self.position
        cdef float fit, total = 0
        for _ in range(PROPOSALS if self.auction.spoken else 1):
            deal_share(&proposal, &self.beliefs, draw_share(&self.beliefs, chance))
            fit = self.fit_to_bids(&proposal)
            total += fit
            if uniform(chance) * total <= fit:
                chosen = proposal
        return chosen

    cdef float fit_to_bids(self, const Position* position) noexcept nogil:
        cdef float fit = 1
        cdef int bidder, role
        cdef Cards dealt
        for bidder in range(self.auction.spoken):
            role = (self.first_bidder + bidder) % ROLES
            if role != position.turn:
                dealt = position.hands[role] + position.history[role].played
                dealt -= position.extra if role == LANDLORD else 0
                fit *= chance_of_bid(self.model, dealt, &self.auction, bidder)
        return fit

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
    memset(tells, 0, sizeof(Tells))
    for _, move in view.plays:
        play = as_play(move)
        note_tells(tells, &position, play)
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


cdef float chance_of_bid(Model model, Cards hand, const Auction* auction, int bidder) noexcept nogil:
    """How likely a player with this hand was to bid as `bidder` did."""
    cdef float[BIDS] policy
    cdef Stem stem
    cdef Trace trace
    cdef int highest = 0, earlier
    for earlier in range(bidder):
        highest = max(highest, auction.bids[earlier])
    model.score_bids(hand, auction.bids, bidder, &stem, &trace)
    bid_policy(trace.outputs, highest, BID_TEMPERATURE, policy)
    return policy[auction.bids[bidder]] + STRAY_BIDS
