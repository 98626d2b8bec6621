"""One seat's view of a hand in play, in the engine's terms."""

cimport cython

from core.doudizhu import PASS, Bid
from core.doudizhu import Play as CardPlay

from ai.doudizhu.engine.cards cimport MAX_HAND, RANKS, card, count_of
from ai.doudizhu.engine.moves cimport MAX_PLAYS, no_play, read_play
from ai.doudizhu.engine.position cimport (
    LANDLORD, ROLES, advance, after, before, ending, note_bids, opening,
)
from ai.doudizhu.engine.rng cimport Rng, take_cards
from ai.doudizhu.networks.belief_features cimport CARELESS, LOOSE, PLAIN, SHARP, UNKNOWN

STYLES = {"unknown": UNKNOWN, "sharp": SHARP, "loose": LOOSE, "plain": PLAIN, "careless": CARELESS}


@cython.final
cdef class Seat:
    @staticmethod
    def of(Model model not None, view, styles=("unknown",) * ROLES):
        """`styles` names one of `STYLES` for each seat: how its plays and passes are read."""
        if not fits(view) or view.phase != "playing" or view.to_act != view.seat:
            raise ValueError(f"seat {view.seat} has no play to make at a table of three")
        cdef int[ROLES] by_role = [
            STYLES[styles[(view.landlord + role) % ROLES]] for role in range(ROLES)
        ]
        cdef Seat seat = Seat.__new__(Seat)
        seat.model, seat.beliefs, seat.position = model, Beliefs(model), replay(view)
        seat.beliefs.form(&seat.position, by_role)
        return seat

    def after_passes(self, play):
        """The seat once nobody has topped `play`. If nobody could, its beliefs stand."""
        cdef Seat seat = Seat.__new__(Seat)
        seat.model, seat.beliefs, seat.position = self.model, self.beliefs, self.position
        advance(&seat.position, as_play(play))
        while seat.position.turn != self.position.turn:
            advance(&seat.position, no_play())
        return seat

    def scores(self, moves):
        """The actor's score for each of these legal moves."""
        cdef Play[MAX_PLAYS] plays
        cdef float[MAX_PLAYS] scores
        cdef int count = self.read_plays(moves, plays)
        self.model.score_plays(&self.position, plays, count, scores)
        return [scores[index] for index in range(count)]

    def favourite(self):
        """The cards that the actor plays in a search or in training: none for a pass."""
        return unpack(self.model.favourite(&self.position).cards)

    cdef int read_plays(self, moves, Play* plays) except -1:
        if not 0 < len(moves) <= MAX_PLAYS:
            raise ValueError(f"cannot rate {len(moves)} moves")
        for index, move in enumerate(moves):
            plays[index] = as_play(move)
        return len(moves)


def fits(view):
    """Whether the networks know such a table. An ending may have two seats, or larger hands."""
    return view.seats == ROLES and max(view.counts) <= MAX_HAND


def ranks_in(Cards cards):
    return unpack(cards)


cdef Position replay(view) except *:
    """The position that the view's history leads to."""
    cdef Cards[ROLES] hands = [0, 0, 0]
    cdef Position position = opening(hands, pack(view.extra), LANDLORD)
    cdef Cards unseen = pack([rank for rank, count in enumerate(view.unseen) for _ in range(count)])
    cdef Rng any_seed = 0
    if view.ending:
        first = view.plays[0].seat if view.plays else view.seat
        position = ending(hands, (first - view.landlord + ROLES) % ROLES)
    elif view.bids:
        note_auction(&position, view)
    for _, move in view.plays:
        advance(&position, as_play(move))  # This makes nonsense of the hands, which are set below.
    position.bombs = view.stake.bombs + view.stake.rocket  # Not one that an ending began with.
    position.hands[position.turn] = pack(view.hand)
    position.hands[after(position.turn)] = take_cards(
        &any_seed, &unseen, view.counts[after(view.seat)]
    )
    position.hands[before(position.turn)] = unseen
    return position


cdef void note_auction(Position* position, view) except *:
    """The networks know bids of points. A claim or a grab shows about as much as a high one."""
    cdef int[ROLES] bids
    turns = view.bids[:ROLES]
    for index, (seat, move) in enumerate(turns):
        eagerness = 0 if move == PASS else 3 if seat == view.landlord else 2
        bids[index] = move.value if isinstance(move, Bid) else eagerness
    note_bids(position, bids, len(turns), (view.landlord - turns[0].seat) % ROLES)


cdef Play as_play(move) except *:
    return read_play(pack(move.ranks) if isinstance(move, CardPlay) else 0)


cdef Cards pack(ranks) except? 0:
    cdef Cards cards = 0
    for rank in ranks:
        cards += card(rank)
    return cards


cdef tuple unpack(Cards cards):
    return tuple([rank for rank in range(RANKS) for _ in range(count_of(cards, rank))])
