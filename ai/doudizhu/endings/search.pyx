"""Exact search of an ending in which every hand is face up."""

cimport cython
from libc.math cimport fabsf
from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc

from ai.doudizhu.engine.cards cimport (
    Cards, at_least, bombs_in, card, count_of, exactly, has_rocket, highest, lowest,
    run_starts, size_of,
)
from ai.doudizhu.engine.moves cimport PASS, Play, doubles, list_plays, no_play, read_play
from ai.doudizhu.engine.rng cimport scramble

cdef enum:
    MOST_SEATS = 3
    EVERY_PLAY = 27472  # The whole deck's, and the pass.
    STACK_SIZE = 4 * EVERY_PLAY
    # The table doubles as it fills, up to 32 MB. After that, new entries replace old ones.
    FIRST_TABLE_SIZE = 1 << 10
    LAST_TABLE_SIZE = 1 << 20

cdef struct Position:
    Cards[MOST_SEATS] hands
    Play standing
    int to_act, standing_seat

# What matters about a position. Positions that differ only in the names of their ranks share one.
cdef struct Key:
    Cards[MOST_SEATS] hands  # With the ranks that nobody holds closed up.
    uint32_t rest  # Which ranks can join in a run, the rocket, whose turn, and the play to beat.

cdef struct Entry:
    Cards[MOST_SEATS] hands
    uint32_t rest
    float ease  # Negative if the landlord loses. Its size is NOT_MEASURED until it is worked out.

cdef float NOT_MEASURED = 2


@cython.final
cdef class Search:
    """Answers questions about the moves of one position, and remembers what it proves.

    Every answer is None once `positions_left` is spent or the search is cancelled.
    """

    cdef public long long positions_left
    cdef Position start
    cdef int seats, landlord
    cdef const unsigned char[::1] stop
    cdef Entry* entries
    cdef size_t size, stored
    cdef Play* stack  # The plays of every position on the line being searched.
    cdef int* promise  # For each of those, how early it should be tried.

    def __cinit__(self, hands, int landlord, int to_act, standing, int standing_seat, cancel):
        """Hands and the standing play are sequences of ranks."""
        self.seats, self.landlord, self.stop = len(hands), landlord, cancel.flag
        if not 2 <= self.seats <= MOST_SEATS:
            raise ValueError("an ending has two or three seats")
        for seat, hand in enumerate(hands):
            self.start.hands[seat] = pack(hand)
        self.start.standing = read_play(pack(standing))
        self.start.to_act, self.start.standing_seat = to_act, standing_seat
        self.size = FIRST_TABLE_SIZE
        self.entries = <Entry*>calloc(self.size, sizeof(Entry))
        self.stack = <Play*>malloc(STACK_SIZE * sizeof(Play))
        self.promise = <int*>malloc(STACK_SIZE * sizeof(int))
        if not (self.entries and self.stack and self.promise):
            raise MemoryError

    def __dealloc__(self):
        free(self.entries)
        free(self.stack)
        free(self.promise)

    def wins(self, ranks):
        """Whether the mover's side wins after laying these cards, or passing if there are none."""
        cdef Play play = read_play(pack(ranks))
        cdef bint found
        with nogil:
            found = self.wins_with(&self.start, play, 0)
        return None if self.halted() else found

    def ease(self, ranks):
        """After that move, the chance that the side which should win does so by random moves."""
        cdef Play play = read_play(pack(ranks))
        cdef float found
        with nogil:
            found = self.ease_after(&self.start, play, 0)
        return None if self.halted() else found

    cdef inline bint halted(self) noexcept nogil:
        return self.positions_left < 0 or self.stop[0]

    cdef inline bint wins_with(self, const Position* position, Play play, int base) noexcept nogil:
        if play.cards == position.hands[position.to_act]:
            return True
        cdef Position after = self.advanced(position, play)
        return self.landlord_wins(&after, base) == (position.to_act == self.landlord)

    cdef bint landlord_wins(self, const Position* position, int base) noexcept nogil:
        if position.standing.shape == PASS and self.runs_out(position):
            return position.to_act == self.landlord
        cdef Key key = key_of(position)
        cdef float known = self.recall(&key)
        if known:
            return known > 0
        cdef int end = self.list_moves(position, base), index
        cdef bint won = False
        for index in range(base, end):
            self.promise[index] = self.promise_of(position, self.stack[index])
        for index in range(base, end):
            self.bring_best_to(index, end)
            won = self.wins_with(position, self.stack[index], end)
            if won or self.halted():
                break
        won = won == (position.to_act == self.landlord)
        if not self.halted():
            self.remember(&key, NOT_MEASURED if won else -NOT_MEASURED)
        return won

    cdef float ease_after(self, const Position* position, Play play, int base) noexcept nogil:
        if play.cards == position.hands[position.to_act]:
            return 1
        cdef Position after = self.advanced(position, play)
        return self.ease_of(&after, base)

    cdef float ease_of(self, const Position* position, int base) noexcept nogil:
        """The winning side picks among its legal moves at random; the other makes that hardest."""
        cdef Key key = key_of(position)
        cdef float known = fabsf(self.recall(&key))
        if 0 < known < NOT_MEASURED:
            return known
        cdef bint landlord_wins = self.landlord_wins(position, base)
        cdef bint winning = landlord_wins == (position.to_act == self.landlord)
        cdef int end = self.list_moves(position, base), index
        cdef float ease = 0 if winning else 1
        for index in range(base, end):
            if self.halted():
                break
            if not winning:
                ease = min(ease, self.ease_after(position, self.stack[index], end))
            elif self.wins_with(position, self.stack[index], end):
                ease += self.ease_after(position, self.stack[index], end)
        if not self.halted():
            ease /= end - base if winning else 1
            self.remember(&key, ease if landlord_wins else -ease)
        return ease

    cdef inline Position advanced(self, const Position* position, Play play) noexcept nogil:
        cdef Position after = position[0]
        after.to_act = position.to_act + 1 if position.to_act + 1 < self.seats else 0
        if play.shape != PASS:
            after.hands[position.to_act] -= play.cards
            after.standing, after.standing_seat = play, position.to_act
        elif after.to_act == after.standing_seat:
            after.standing = no_play()
        return after

    cdef inline int list_moves(self, const Position* position, int base) noexcept nogil:
        """Puts them on the stack from `base`, and returns where they end."""
        if base + EVERY_PLAY > STACK_SIZE:
            self.positions_left = -1
            return base
        cdef Cards hand = position.hands[position.to_act]
        cdef int count = list_plays(hand, position.standing, self.stack + base)
        self.positions_left -= 1 + count * count // 4096  # Ordering a vast list is work too.
        return base + count

    cdef inline bint runs_out(self, const Position* position) noexcept nogil:
        """A shortcut: whether the leader's sets can all go with only the last one beatable."""
        cdef Cards hand = position.hands[position.to_act], theirs
        cdef Cards singles = 0, pairs = 0, triplets = 0
        cdef int seat
        for seat in range(self.seats):
            if (seat == self.landlord) != (position.to_act == self.landlord):
                theirs = position.hands[seat]
                if bombs_in(theirs):
                    return False
                singles |= at_least(theirs, 1)
                pairs |= at_least(theirs, 2)
                triplets |= at_least(theirs, 3)
        cdef int weak = below_best(hand, 1, singles) + below_best(hand, 2, pairs)
        cdef int spares = size_of(exactly(hand, 3))
        return below_best(hand, 3, triplets) + max(weak - spares, 0) <= 1

    cdef inline int promise_of(self, const Position* position, Play play) noexcept nogil:
        """Plays that leave few ranks come first, then low ones. Only speed depends on this."""
        cdef Cards left = position.hands[position.to_act] - play.cards
        if not left:
            return 1000
        cdef bint partners = self.landlord not in (position.to_act, position.standing_seat)
        if play.shape == PASS and partners:
            return 0
        return -16 * (size_of(at_least(left, 1)) + 2 * doubles(play)) - play.rank

    cdef inline void bring_best_to(self, int first, int end) noexcept nogil:
        cdef int best = first, index
        for index in range(first + 1, end):
            if self.promise[index] > self.promise[best]:
                best = index
        self.stack[first], self.stack[best] = self.stack[best], self.stack[first]
        self.promise[best] = self.promise[first]

    cdef inline float recall(self, const Key* key) noexcept nogil:
        """The entry's ease, or 0 if there is none."""
        cdef Entry* entry = &self.entries[digest(key.hands, key.rest) & (self.size - 1)]
        cdef int seat
        for seat in range(MOST_SEATS):
            if entry.hands[seat] != key.hands[seat]:
                return 0
        return entry.ease if entry.rest == key.rest else 0

    cdef void remember(self, Key* key, float ease) noexcept nogil:
        self.stored += 1
        if 2 * self.stored > self.size and self.size < LAST_TABLE_SIZE:
            self.grow()
        cdef Entry* entry = &self.entries[digest(key.hands, key.rest) & (self.size - 1)]
        entry.hands, entry.rest, entry.ease = key.hands, key.rest, ease

    cdef void grow(self) noexcept nogil:
        cdef Entry* larger = <Entry*>calloc(2 * self.size, sizeof(Entry))
        cdef Entry* entry
        cdef size_t index
        if not larger:
            return  # The smaller table is only slower.
        for index in range(self.size):
            entry = &self.entries[index]
            if entry.ease:
                larger[digest(entry.hands, entry.rest) & (2 * self.size - 1)] = entry[0]
        free(self.entries)
        self.entries, self.size = larger, 2 * self.size


cdef Cards pack(ranks):
    cdef Cards cards = 0
    for rank in ranks:
        cards += card(rank)
    return cards


cdef inline int below_best(Cards hand, int width, Cards their_ranks) noexcept nogil:
    """How many of the hand's sets of this width are lower than the highest of their ranks."""
    return size_of(exactly(hand, width) & (card(highest(their_ranks)) - 1)) if their_ranks else 0


cdef inline Key key_of(const Position* position) noexcept nogil:
    cdef Key key
    cdef Play play = position.standing
    cdef Cards held = 0, joined = 0, hand
    cdef int seat, rank, place = 0, not_higher = 0
    cdef uint32_t joins = 0, rocket = 0
    for seat in range(MOST_SEATS):
        hand, key.hands[seat] = position.hands[seat], 0
        held |= at_least(hand, 1)
        joined |= links(hand, 1, 5) | links(hand, 2, 3) | links(hand, 3, 2)
        rocket |= has_rocket(hand)
    while held:
        rank = lowest(held)
        held &= held - 1
        for seat in range(MOST_SEATS):
            key.hands[seat] |= count_of(position.hands[seat], rank) * card(place)
        joins |= count_of(joined, rank) << place
        not_higher += rank <= play.rank
        place += 1
    key.rest = joins | rocket << 12 | position.to_act << 13
    if play.shape != PASS:
        key.rest |= position.standing_seat << 15 | play.shape << 17 | play.length << 21
        key.rest |= not_higher << 25
    return key


cdef inline Cards links(Cards hand, int width, int length) noexcept nogil:
    """The ranks that join the next one up in a run of at least this width and length."""
    cdef Cards starts = run_starts(at_least(hand, width), length), found = 0
    for _ in range(length - 1):
        found = found << 4 | starts
    return found


cdef inline uint64_t digest(const Cards* hands, uint32_t rest) noexcept nogil:
    return scramble(scramble(scramble(scramble(rest) ^ hands[0]) ^ hands[1]) ^ hands[2])
