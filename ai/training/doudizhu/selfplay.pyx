"""Plays the model against itself, and adds up the gradients that improve its play."""

cimport cython
from libc.math cimport logf
from libc.string cimport memcpy, memset

from ai.doudizhu.master.beliefs cimport Beliefs, form_beliefs, reading_errors
from ai.doudizhu.master.cards cimport ACE, Cards, above, size_of
from ai.doudizhu.master.chance cimport Chance, below, best_of, pick, scramble, softmax, uniform
from ai.doudizhu.master.features cimport Tells, note_tells
from ai.doudizhu.master.model cimport LOG_EXTRA_LOST, LOG_EXTRA_WON, WIN_LOGIT, Model, forced_play
from ai.doudizhu.master.moves cimport MAX_PLAYS, Play, doubles
from ai.doudizhu.master.network cimport BLOCK, LAYERS, OUTPUTS, Stem, Trace
from ai.doudizhu.master.position cimport (
    LANDLORD, ROLES, Position, advance, deal, is_over, legal_plays, opening,
)
from ai.doudizhu.master.value cimport Value, add_value, final_value, utility

cdef enum:
    CANDIDATES = 4  # Plays that the critic rates at a turn.
    READING_ODDS = 3  # The reader learns from one turn in so many.
    MAX_TURNS = 162  # Every card played singly and passed twice.

cdef float CANDIDATE_SPREAD = 3  # Candidates are drawn at this multiple of the temperature.
cdef float EXTRA_WEIGHT = 0.4  # Of the critic's stake outputs, beside its chance to win.
cdef float SMALL_ACTOR_ERROR = 0.05, SMALL_CRITIC_ERROR = 0.08
cdef float DECIDED = 0.03, CUT_SHARE = 0.25
cdef float MAX_ERROR = 3  # A rare run of bombs must not swamp a batch.

cdef struct Settings:
    float temperature  # Of the policy, in utility.
    float exploration  # The share of turns that take any candidate at random.
    float trace_decay  # The lambda of TD(lambda).
    float even_weight  # The share of the actor's attention spread evenly over the candidates.
    float return_weight  # How far the actor trusts what followed a play, beyond the critic.

cdef struct Turn:
    Position position
    int count, taken
    bint explored
    Play[CANDIDATES] plays
    float[CANDIDATES] scores, policy
    Value[CANDIDATES] values
    Stem actor_stem, critic_stem
    Trace[CANDIDATES] actor_traces, critic_traces


@cython.final
cdef class SelfPlay:
    cdef Model model, gradient
    cdef Settings settings
    cdef Chance chance
    cdef Turn[MAX_TURNS] turns
    cdef Trace[MAX_PLAYS] traces

    def __init__(self, Model model not None, Model gradient not None):
        self.model, self.gradient = model, gradient

    def play(self, int games, Chance seed, Settings settings):
        """Play whole games, adding to the gradient. Returns the number of unforced turns."""
        cdef int turns = 0
        self.settings, self.chance = settings, scramble(seed)
        with nogil:
            for _ in range(games):
                turns += self.play_game()
        return turns

    cdef int play_game(self) noexcept nogil:
        cdef bint as_if_bid = below(&self.chance, 2)
        cdef Position position = self.new_deal(as_if_bid)
        cdef Tells tells
        cdef Turn* turn
        cdef Play play
        cdef Play[MAX_PLAYS] plays
        cdef int turns = 0, count, forced
        memset(&tells, 0, sizeof(tells))
        while not is_over(&position):
            count = legal_plays(&position, plays)
            forced = forced_play(&position, plays, count)
            if forced >= 0:
                play = plays[forced]
            else:
                turn = &self.turns[turns]
                play = self.take_turn(turn, &position, plays, count)
                turns += 1
                # Search weighs the bids itself, so the reader must assume nothing of them.
                if not as_if_bid and below(&self.chance, READING_ODDS) == 0:
                    self.teach_reader(&position, &tells)
                if self.cuts_short(turn):
                    self.learn(turns, turn.values[turn.taken])
                    return turns
            note_tells(&tells, &position, play)
            advance(&position, play)
        self.learn(turns, final_value(&position))
        return turns

    cdef bint cuts_short(self, const Turn* turn) noexcept nogil:
        """A decided game has little left to teach, so it may end on the critic's word."""
        cdef float win = turn.values[turn.taken].win
        return min(win, 1 - win) < DECIDED and uniform(&self.chance) < CUT_SHARE

    cdef Position new_deal(self, bint as_if_bid) noexcept nogil:
        """The landlord is arbitrary or, as if there had been bids, has most twos and jokers."""
        cdef Cards[ROLES] hands
        cdef Cards extra = deal(&self.chance, hands)
        cdef float[ROLES] strengths
        cdef int seat
        for seat in range(ROLES):
            strengths[seat] = size_of(above(hands[seat], ACE))
        return opening(hands, extra, best_of(strengths, ROLES) if as_if_bid else 0)

    cdef Play take_turn(
        self, Turn* turn, const Position* position, const Play* plays, int count
    ) noexcept nogil:
        turn.position = position[0]
        self.draw_candidates(turn, plays, count)
        self.model.value_plays(
            position, turn.plays, turn.count, turn.values, &turn.critic_stem, turn.critic_traces
        )
        softmax(turn.scores, turn.count, self.settings.temperature, turn.policy)
        turn.explored = uniform(&self.chance) < self.settings.exploration
        turn.taken = (
            below(&self.chance, turn.count) if turn.explored
            else pick(&self.chance, turn.policy, turn.count)
        )
        return turn.plays[turn.taken]

    cdef void draw_candidates(self, Turn* turn, const Play* plays, int count) noexcept nogil:
        """The two best plays, and others drawn with a preference for good ones (Gumbel top-k)."""
        cdef float[MAX_PLAYS] scores
        cdef float spread = CANDIDATE_SPREAD * self.settings.temperature
        cdef int slot, index
        self.model.score_plays(&turn.position, plays, count, scores, &turn.actor_stem, self.traces)
        turn.count = min(count, CANDIDATES)
        for slot in range(turn.count):
            if slot == 2 and count > CANDIDATES:
                for index in range(count):
                    scores[index] -= spread * logf(-logf(uniform(&self.chance)))
            index = best_of(scores, count)
            scores[index] = -1e9
            turn.plays[slot], turn.scores[slot] = plays[index], self.traces[index].outputs[0]
            keep(&self.traces[index], &turn.actor_traces[slot])

    cdef void learn(self, int turns, Value target) noexcept nogil:
        """Walk back from the result. `target` is what the play taken proved to be worth."""
        cdef Turn* turn
        cdef Value earlier
        cdef int number, index
        for number in range(turns - 1, -1, -1):
            turn = &self.turns[number]
            self.teach_critic(turn, target)
            self.teach_actor(turn, target)
            # Averaging over the policy, not following the one play taken, removes most noise.
            earlier = Value(0, 0, 0)
            for index in range(turn.count):
                add_value(&earlier, turn.values[index], turn.policy[index])
            if not turn.explored:
                add_value(&earlier, target, self.settings.trace_decay)
                add_value(&earlier, turn.values[turn.taken], -self.settings.trace_decay)
            target = earlier

    cdef void teach_critic(self, const Turn* turn, Value target) noexcept nogil:
        """Cross-entropy for the chance to win, and Poisson loss for the extra stakes."""
        cdef Value value = turn.values[turn.taken]
        cdef float stake = 1 << (turn.position.bombs + doubles(turn.plays[turn.taken]))
        cdef float[OUTPUTS] errors
        memset(errors, 0, sizeof(errors))
        errors[<int>WIN_LOGIT] = value.win - min(max(target.win, 0), 1)
        errors[<int>LOG_EXTRA_WON] = EXTRA_WEIGHT * clipped(
            value.won / stake - value.win - max(target.won / stake - target.win, 0)
        )
        errors[<int>LOG_EXTRA_LOST] = EXTRA_WEIGHT * clipped(
            value.lost / stake - (1 - value.win) - max(target.lost / stake - (1 - target.win), 0)
        )
        if self.worth_learning(errors, OUTPUTS, SMALL_CRITIC_ERROR):
            self.model.critic.add_gradient(
                self.gradient.critic, &turn.critic_stem, &turn.critic_traces[turn.taken], errors, 1
            )

    cdef void teach_actor(self, const Turn* turn, Value target) noexcept nogil:
        """A policy gradient over all candidates, with an entropy bonus.

        Only differences between the plays count, so the luck of the hidden cards cancels.
        """
        cdef float[CANDIDATES] misses, weights
        cdef float[CANDIDATES * OUTPUTS] errors
        cdef float even = self.settings.even_weight, mean_miss = 0, surprise = 0
        cdef int index
        for index in range(turn.count):
            misses[index] = turn.scores[index] - utility(turn.values[index], &turn.position)
            weights[index] = (1 - even) * turn.policy[index] + even / turn.count
            mean_miss += weights[index] * misses[index]
        if not turn.explored:
            surprise = self.settings.return_weight * (
                utility(target, &turn.position) - utility(turn.values[turn.taken], &turn.position)
            )
        memset(errors, 0, sizeof(errors))
        for index in range(turn.count):
            errors[index * OUTPUTS] = clipped(
                weights[index] * (misses[index] - mean_miss)
                - surprise * ((index == turn.taken) - turn.policy[index])
            )
        if self.worth_learning(errors, turn.count * OUTPUTS, SMALL_ACTOR_ERROR):
            self.model.actor.add_gradient(
                self.gradient.actor, &turn.actor_stem, turn.actor_traces, errors, turn.count
            )

    cdef bint worth_learning(self, float* errors, int count, float small) noexcept nogil:
        """Skip most small errors and enlarge the rest: as much is learnt for less work."""
        cdef float size = 0
        cdef int index
        for index in range(count):
            size += abs(errors[index])
        if size <= small * uniform(&self.chance):
            return False
        for index in range(count):
            errors[index] *= max(1, small / size)
        return True

    cdef void teach_reader(self, const Position* position, const Tells* tells) noexcept nogil:
        cdef Stem stem
        cdef Trace trace
        cdef Beliefs beliefs
        cdef float[BLOCK] errors
        self.model.read_table(position, tells, &stem, &trace)
        form_beliefs(&beliefs, position, trace.outputs)
        reading_errors(&beliefs, position, errors)
        self.model.reader.add_gradient(self.gradient.reader, &stem, &trace, errors, 1)


cdef inline void keep(const Trace* trace, Trace* copy) noexcept nogil:
    """Copy only the entries in use, which are a small part of a trace."""
    cdef int layer, count
    for layer in range(LAYERS):
        count = copy.entering[layer].count = trace.entering[layer].count
        memcpy(copy.entering[layer].index, trace.entering[layer].index, count * sizeof(int))
        memcpy(copy.entering[layer].value, trace.entering[layer].value, count * sizeof(float))


cdef inline float clipped(float error) noexcept nogil:
    return min(max(error, -MAX_ERROR), MAX_ERROR)


def duel(Model model not None, Model rival not None, int deals):
    """The share of games that one bare actor wins from another, each deal played from both sides."""
    cdef Chance chance = 0
    cdef Cards[ROLES] hands
    cdef Cards extra
    cdef Position position
    cdef int wins = 0, as_landlord
    with nogil:
        for _ in range(deals):
            extra = deal(&chance, hands)
            for as_landlord in range(2):
                position = opening(hands, extra, LANDLORD)
                while not is_over(&position):
                    if (position.turn == LANDLORD) == as_landlord:
                        advance(&position, model.favourite(&position))
                    else:
                        advance(&position, rival.favourite(&position))
                wins += (position.owner == LANDLORD) == as_landlord
    return wins / (2.0 * deals)
