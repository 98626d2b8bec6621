"""One seat's view of a hand in play, in the engine's terms."""

cimport cython

from functools import lru_cache

from core.doudizhu import PASS, Bid, Shape, readings
from core.doudizhu import Play as CardPlay

from ai.doudizhu.engine.cards cimport MAX_HAND, RANKS, card, count_of, lowest
from ai.doudizhu.engine.dealing cimport ASIDE
from ai.doudizhu.engine.guess cimport lay_out
from ai.doudizhu.engine.moves cimport MAX_PLAYS, no_play
from ai.doudizhu.engine.position cimport (
    LANDLORD, advance, after, before, ending, forced_play, legal_plays, note_bids, opening,
)
from ai.doudizhu.engine.rng cimport Rng, take_cards
from ai.doudizhu.engine.rules cimport ROLES, is_variant, seats_at, usual_swing
from ai.doudizhu.networks.belief_features cimport UNKNOWN

SHAPES = (None, *Shape)  # By the engine's numbers.


@cython.final
cdef class Seat:
    @staticmethod
    def of(Model model not None, view):
        if not fits(view) or view.phase != "playing" or view.to_act != view.seat:
            raise ValueError(f"seat {view.seat} has no play to make that the networks know")
        cdef Position position = replay(view, rules_for(model, view))
        return seat_at(model, &position)

    def after_passes(self, play):
        """The seat once nobody has topped `play`. If nobody could, its beliefs stand."""
        cdef Seat seat = Seat.__new__(Seat)
        seat.model, seat.beliefs, seat.position = self.model, self.beliefs, self.position
        advance(&seat.position, as_play(play, self.position.rules.wild))
        while seat.position.turn != self.position.turn:
            advance(&seat.position, no_play())
        return seat

    def after(self, moves, const Cards[::1] deal):
        """Whoever is to act after these moves on a guessed deal, with beliefs of their own."""
        cdef Position position = self.position
        lay_out(&position, deal[0], deal[1])
        for move in moves:
            advance(&position, as_play(move, position.rules.wild))
        return seat_at(self.model, &position)

    def choices(self):
        """The legal moves; or the one that is forced."""
        cdef Play[MAX_PLAYS] plays
        cdef int count = legal_plays(&self.position, plays), index
        cdef int forced = forced_play(&self.position, plays, count)
        indices = range(count) if forced < 0 else [forced]
        return [as_move(plays[index], self.position.rules.wild) for index in indices]

    def scores(self, moves):
        """The actor's score for each of these legal moves."""
        cdef Play[MAX_PLAYS] plays
        cdef float[MAX_PLAYS] scores
        cdef int count = self.read_plays(moves, plays)
        self.model.score_plays(&self.position, plays, count, scores)
        return [scores[index] for index in range(count)]

    def favourite(self):
        """The move that the actor makes in a search or in training."""
        return as_move(self.model.favourite(&self.position), self.position.rules.wild)

    def other_hands(self, const Cards[::1] deal):
        """The ranks that a guessed deal gives each other seat, from the next one round."""
        roles = after(self.position.turn), before(self.position.turn)
        seats = seats_at(self.position.rules)
        return [unpack(deal[index]) for index in range(2) if roles[index] < seats]

    cdef int read_plays(self, moves, Play* plays) except -1:
        if not 0 < len(moves) <= MAX_PLAYS:
            raise ValueError(f"cannot rate {len(moves)} moves")
        for index, move in enumerate(moves):
            plays[index] = as_play(move, self.position.rules.wild)
        return len(moves)


cdef Seat seat_at(Model model, const Position* position):
    """The others are read by their moves alone, and not as any known style."""
    cdef int[ROLES] styles = [UNKNOWN, UNKNOWN, UNKNOWN]
    cdef Seat seat = Seat.__new__(Seat)
    seat.model, seat.beliefs, seat.position = model, Beliefs(model), position[0]
    seat.beliefs.form(position, styles)
    return seat


def fits(view):
    """Whether the networks know such a table. An ending may have two seats, or larger hands."""
    return not view.is_open_ending and max(view.counts) <= MAX_HAND


def usual_swing_of(options):
    """Roughly how many times the classic game's stake a hand by these rules ends at."""
    return round(usual_swing(as_rules(options, None, 0)))


cdef Rules rules_for(Model model, view) except *:
    cdef Rules rules = as_rules(view.rules, view.wild, view.allowance)
    if is_variant(rules) != model.variants:
        raise ValueError(f"this model is not for the rules '{view.rules}'")
    return rules


cdef Rules as_rules(options, wild, int allowance) except *:
    """Until the `wild` rank is drawn, the lowest stands in for it."""
    return Rules(
        wild=card(wild or 0) if options.wild else 0,
        clumped=options.deal == "clumped",
        two_seats=options.seats == 2,
        allowance=allowance,
    )


cdef Position replay(view, Rules rules) except *:
    """The position that the view's history leads to."""
    cdef Cards[ROLES] hands = [0, 0, 0]
    cdef Position position = opening(hands, pack(view.extra), LANDLORD, rules)
    cdef Cards unseen = pack([rank for rank, count in enumerate(view.unseen) for _ in range(count)])
    cdef Rng any_seed = 0
    if view.ending:
        first = view.plays[0].seat if view.plays else view.seat
        position = ending(hands, (first - view.landlord + ROLES) % ROLES)
    elif view.bids:
        note_auction(&position, view)
    for _, move in view.plays:
        advance(&position, as_play(move, rules.wild))  # This spoils the hands, which are set below.
    position.doublings = view.stake.by_bombs.bit_length() - 1  # Not one that an ending began with.
    following = after(position.turn)
    size = view.counts[(view.seat + 1) % view.seats] if following < view.seats else ASIDE
    position.hands[position.turn] = pack(view.hand)
    position.hands[following] = take_cards(&any_seed, &unseen, size)
    position.hands[before(position.turn)] = unseen
    return position


cdef void note_auction(Position* position, view) except *:
    """The networks know bids of points. A claim or a grab shows about as much as a high one."""
    cdef int[ROLES] bids
    turns = view.bids[: view.seats]
    for index, (seat, move) in enumerate(turns):
        eagerness = 0 if move == PASS else 3 if seat == view.landlord else 2
        bids[index] = move.value if isinstance(move, Bid) else eagerness
    note_bids(position, bids, len(turns), (view.landlord - turns[0].seat) % view.seats)


cdef Play as_play(move, Cards wild) except *:
    if not isinstance(move, CardPlay):
        return no_play()
    cards = pack(move.cards(lowest(wild)))
    return Play(cards, SHAPES.index(move.shape), move.rank, move.length, len(move.ranks))


cdef as_move(Play play, Cards wild):
    return _reading(play.cards, play.shape, play.rank, wild) if play.cards else PASS


@lru_cache(maxsize=4096)
def _reading(Cards cards, int shape, int rank, Cards wild):
    found = readings(unpack(cards), lowest(wild) if wild else None)
    return [it for it in found if it.shape is SHAPES[shape] and it.rank == rank][0]


cdef Cards pack(ranks) except? 0:
    cdef Cards cards = 0
    for rank in ranks:
        cards += card(rank)
    return cards


cdef tuple unpack(Cards cards):
    return tuple([rank for rank in range(RANKS) for _ in range(count_of(cards, rank))])
