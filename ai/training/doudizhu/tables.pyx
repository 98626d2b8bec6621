"""Many games of self-play that move in step, so that the networks can work on large batches."""

cimport cython
from libc.math cimport logf
from libc.string cimport memcpy

from ai.doudizhu.master.bidding cimport NOBODY, finish
from ai.doudizhu.master.cards cimport Cards, at_least, count_of, highest, size_of
from ai.doudizhu.master.chance cimport Chance, below, best_of, pick, scramble, softmax, uniform
from ai.doudizhu.master.features cimport (
    Sight, actor_inputs, critic_inputs, look, put_guess, reader_inputs,
)
from ai.doudizhu.master.guess cimport COUNTS, Guess, blind_odds, first_guess, give
from ai.doudizhu.master.inputs cimport Inputs
from ai.doudizhu.master.model cimport Auction, Model, forced_play
from ai.doudizhu.master.moves cimport MAX_PLAYS, Play
from ai.doudizhu.master.position cimport (
    LANDLORD, ROLES, Position, advance, after, deal, is_over, legal_plays, opening,
)
from ai.doudizhu.master.tells cimport Tells, note_bids, note_play
from ai.doudizhu.master.value cimport Value, final_value, utility

from .rows cimport write_row

import numpy as np

from ai.doudizhu.master.features import input_sizes

cdef enum:
    CANDIDATES = 4  # Plays that the critic rates at a turn.
    TYPICAL_TURNS = 25

cdef float CANDIDATE_SPREAD = 0.08  # The temperature at which the lesser candidates are drawn.
# The share of turns on which a player takes any candidate at random. Some players are wayward, so
# that the actor and the reader meet play unlike the actor's own.
cdef float EXPLORATION = 0.02, WAYWARD_EXPLORATION = 0.3, WAYWARD_SHARE = 0.1

cdef struct Table:
    Position position  # Always one with a choice in it.
    Tells tells
    Chance chance
    float[ROLES] exploration


@cython.final
cdef class Turns:
    """What happened in one turn at every table. lessons.py says what each array holds."""

    cdef readonly dict arrays
    cdef unsigned char[:, :, ::1] actor_rows, critic_rows
    cdef unsigned char[:, ::1] reader_rows
    cdef float[:, ::1] offered, policy, taken, stakes, tastes, result, blind_odds, true_count
    cdef float[:, ::1] on_policy, ended

    def __init__(self, count, allocate):
        self.arrays = {}

        def array(name, *shape, dtype=np.float32):
            return self.arrays.setdefault(name, allocate((count, *shape), dtype))

        self.actor_rows = array("actor_rows", CANDIDATES, row_length("actor"), dtype=np.uint8)
        self.critic_rows = array("critic_rows", CANDIDATES, row_length("critic"), dtype=np.uint8)
        self.reader_rows = array("reader_rows", row_length("reader"), dtype=np.uint8)
        self.offered, self.policy = array("offered", CANDIDATES), array("policy", CANDIDATES)
        self.taken, self.stakes = array("taken", CANDIDATES), array("stakes", CANDIDATES)
        self.tastes, self.result = array("tastes", 3), array("result", 3)
        self.blind_odds, self.true_count = array("blind_odds", COUNTS), array("true_count", COUNTS)
        self.on_policy, self.ended = array("on_policy", 1), array("ended", 1)


def row_length(network):
    return (input_sizes()[network] + 7) // 8


@cython.final
cdef class Tables:
    """A turn is `line_up`, `ask` and `play`. Threads may each take a part of the line."""

    cdef public Model model  # For the bidding.
    cdef readonly Turns turns
    cdef Table* tables
    cdef unsigned char[:, ::1] memory
    cdef unsigned char[::1] roles
    cdef long long[::1] play_counts, line, first_rows
    cdef unsigned char[:, ::1] rows
    cdef object allocate

    def __init__(self, Model model not None, int count, Chance seed, allocate):
        cdef Play[MAX_PLAYS] plays
        cdef Table* table
        cdef int number
        self.model, self.allocate, self.turns = model, allocate, Turns(count, allocate)
        self.memory = np.zeros((count, sizeof(Table)), np.uint8)
        self.tables = <Table*>&self.memory[0, 0]
        self.roles, self.play_counts = np.zeros(count, np.uint8), np.zeros(count, np.int64)
        self.rows = allocate((1, row_length("actor")), np.uint8)
        for number in range(count):
            table = &self.tables[number]
            table.chance = scramble(scramble(seed) + number)
            self.new_game(table)
            self.settle(number, NULL)
            for _ in range(below(&table.chance, TYPICAL_TURNS)):  # Or all would open at once.
                make(table, plays[below(&table.chance, legal_plays(&table.position, plays))])
                self.settle(number, NULL)

    def line_up(self):
        """Sort the tables by the role to move, as each role has layers of its own.

        Returns their order, how many tables each role has, the rows that `ask` will fill, and how
        many of those each role has.
        """
        line = np.argsort(self.roles, kind="stable")
        first_rows = np.concatenate([[0], np.cumsum(np.asarray(self.play_counts)[line])])
        self.line, self.first_rows = line, first_rows
        if first_rows[-1] > len(self.rows):
            self.rows = self.allocate((2 * first_rows[-1], self.rows.shape[1]), np.uint8)
        by_role = np.bincount(self.roles, minlength=ROLES)
        rows_by_role = np.diff(first_rows[np.cumsum(by_role)], prepend=0)
        return line, by_role.tolist(), self.rows.base[: first_rows[-1]], rows_by_role.tolist()

    def ask(self, int start, int stop):
        """Write the actor's inputs for every legal play, at these places in the line."""
        cdef Play[MAX_PLAYS] plays
        cdef Position* position
        cdef Sight sight
        cdef Inputs inputs
        cdef int place, index
        with nogil:
            for place in range(start, stop):
                position = &self.tables[self.line[place]].position
                look(position, &sight)
                for index in range(legal_plays(position, plays)):
                    actor_inputs(&sight, &plays[index], &inputs)
                    write_row(&inputs, &self.rows[self.first_rows[place] + index, 0])

    def play(self, const float[::1] scores, float temperature, int start, int stop):
        """Given the actor's score for each row, make a play and describe it in `turns`."""
        cdef Table* table
        cdef Value* result
        cdef int place
        with nogil:
            for place in range(start, stop):
                table = &self.tables[self.line[place]]
                self.quiz_reader(table, place)
                self.note_tastes(&table.position, place)
                make(table, self.choose(table, place, &scores[self.first_rows[place]], temperature))
                result = <Value*>&self.turns.result[place, 0]
                self.turns.ended[place, 0] = self.settle(self.line[place], result)

    cdef Play choose(
        self, Table* table, int place, const float* scores, float temperature
    ) noexcept nogil:
        cdef Play[MAX_PLAYS] plays
        cdef int[CANDIDATES] candidates
        cdef float[CANDIDATES] candidate_scores
        cdef int count = legal_plays(&table.position, plays), slot, index, taken
        cdef float* policy = &self.turns.policy[place, 0]
        count = draw_candidates(&table.chance, scores, count, candidates)
        for slot in range(CANDIDATES):
            index = candidates[min(slot, count - 1)]  # Spare slots repeat the last.
            candidate_scores[slot] = scores[index]
            self.offer(&table.position, plays[index], place, slot, index)
        softmax(candidate_scores, count, temperature, policy)
        cdef bint explores = uniform(&table.chance) < table.exploration[table.position.turn]
        taken = below(&table.chance, count) if explores else pick(&table.chance, policy, count)
        self.turns.on_policy[place, 0] = not explores
        for slot in range(CANDIDATES):
            self.turns.offered[place, slot] = slot < count
            self.turns.taken[place, slot] = slot == taken
            policy[slot] *= slot < count
        return plays[candidates[taken]]

    cdef void offer(
        self, const Position* position, Play play, int place, int slot, int index
    ) noexcept nogil:
        cdef Position reached = position[0]
        cdef Inputs inputs
        advance(&reached, play)
        critic_inputs(&reached, &inputs)
        write_row(&inputs, &self.turns.critic_rows[place, slot, 0])
        memcpy(
            &self.turns.actor_rows[place, slot, 0],
            &self.rows[self.first_rows[place] + index, 0],
            self.rows.shape[1],
        )
        self.turns.stakes[place, slot] = 1 << reached.bombs

    cdef void note_tastes(self, const Position* position, int place) noexcept nogil:
        cdef float nothing = utility(Value(0, 0, 0), position)
        self.turns.tastes[place, 0] = utility(Value(1, 0, 0), position) - nothing
        self.turns.tastes[place, 1] = utility(Value(0, 1, 0), position) - nothing
        self.turns.tastes[place, 2] = utility(Value(0, 0, 1), position) - nothing

    cdef void quiz_reader(self, Table* table, int place) noexcept nogil:
        """Ask about one rank, at random, with the higher ones dealt as they truly lie."""
        cdef Guess guess = first_guess(&table.position)
        cdef Cards truth = table.position.hands[after(table.position.turn)] - guess.following
        cdef Inputs inputs
        cdef int count
        for _ in range(below(&table.chance, size_of(at_least(guess.undealt, 1)) - 1)):
            guess = give(guess, count_of(truth, highest(guess.undealt)))
        reader_inputs(&table.position, &table.tells, &inputs)
        put_guess(&inputs, &guess, &table.position, &table.tells)
        write_row(&inputs, &self.turns.reader_rows[place, 0])
        blind_odds(&guess, &self.turns.blind_odds[place, 0])
        for count in range(COUNTS):
            self.turns.true_count[place, count] = count == count_of(truth, highest(guess.undealt))

    cdef bint settle(self, int number, Value* result) noexcept nogil:
        """Play on to the next choice, and say whether a game ended on the way."""
        cdef Table* table = &self.tables[number]
        cdef Play[MAX_PLAYS] plays
        cdef bint ended = False
        cdef int count, forced
        while True:
            if is_over(&table.position):
                if result and not ended:
                    result[0] = final_value(&table.position)
                ended = True
                self.new_game(table)
            count = legal_plays(&table.position, plays)
            forced = forced_play(&table.position, plays, count)
            if forced < 0:
                self.roles[number], self.play_counts[number] = table.position.turn, count
                return ended
            make(table, plays[forced])

    cdef void new_game(self, Table* table) noexcept nogil:
        """Half the games have bidding. In the rest the landlord is arbitrary, as in the arena."""
        cdef Cards[ROLES] hands
        cdef Cards extra = deal(&table.chance, hands)
        cdef Auction auction = Auction(bids=[0, 0, 0], spoken=0)
        cdef int landlord = NOBODY, role
        if below(&table.chance, 2):
            landlord = finish(self.model, hands, &auction, &table.chance)
        if landlord == NOBODY:
            landlord, auction.spoken = LANDLORD, 0
        table.position = opening(hands, extra, landlord)
        note_bids(&table.tells, auction.bids, auction.spoken, landlord)
        for role in range(ROLES):
            table.exploration[role] = (
                WAYWARD_EXPLORATION if uniform(&table.chance) < WAYWARD_SHARE else EXPLORATION
            )


cdef inline void make(Table* table, Play play) noexcept nogil:
    note_play(&table.tells, &table.position, play)
    advance(&table.position, play)


cdef int draw_candidates(Chance* chance, const float* scores, int count, int* chosen) noexcept nogil:
    """The two best plays, and others drawn with a preference for good ones (Gumbel top-k)."""
    cdef float[MAX_PLAYS] left
    cdef int slot, index
    memcpy(left, scores, count * sizeof(float))
    for slot in range(min(count, CANDIDATES)):
        if slot == 2 and count > CANDIDATES:
            for index in range(count):
                left[index] -= CANDIDATE_SPREAD * logf(-logf(uniform(chance)))
        chosen[slot] = best_of(left, count)
        left[chosen[slot]] = -1e9
    return min(count, CANDIDATES)
