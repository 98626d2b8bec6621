"""What each network is told. Any change here needs newly trained weights."""

from .cards cimport (
    ACE, CHAIN_RANKS, MAX_HAND, RANKS, above, at_least, bombs_in, card, count_of, exactly,
    has_rocket, highest, lowest, size_of, without,
)
from .chance cimport Chance
from .guess cimport first_guess
from .inputs cimport clear, put_bits, put_cards, put_choice, put_play, put_ranks
from .moves cimport BOMB, PAIR, PAIR_RUN, PASS, ROCKET, TRIPLET_WITH_PAIR, higher_bodies, no_play
from .plan cimport Plan, plan_for
from .position cimport (
    LANDLORD, NEVER, ROLES, History, after, anti_spring_open, before, deal, opening, shown_cards,
    spring_open,
)
from .tells cimport note_bids, put_bids, put_habits, put_habits_near

cdef enum:
    NONE = -1
    MANY_PLAYS = 11
    MANY_CARDS = 16

cdef enum Answer:  # The best that a hand can do about the standing play.
    CANNOT
    BY_BOMB
    BY_BREAKING
    WITH_LOOSE_CARDS
    GOING_OUT
    ANSWERS


cdef void look(const Position* position, Sight* sight) noexcept nogil:
    cdef int role = position.turn, other
    cdef Inputs* table = &sight.table
    sight.role, sight.owner, sight.standing = role, position.owner, position.standing
    sight.hand = position.hands[role]
    sight.unseen = position.hands[after(role)] + position.hands[before(role)]
    sight.next_count = size_of(position.hands[after(role)])
    sight.previous_count = size_of(position.hands[before(role)])
    sight.plays_needed = plan_for(sight.hand).plays

    clear(table)
    put_choice(table, ROLES * role + position.owner, ROLES * ROLES)
    put_cards(table, sight.unseen)
    put_choice(table, bombs_in(sight.unseen), 4)
    put_ranks(table, at_least(shown_cards(position), 1))
    put_bits(table, spring_open(position) | anti_spring_open(position) << 1, 2)
    for other in range(ROLES):
        put_choice(table, NONE if other == role else size_of(position.hands[other]) - 1, MAX_HAND)
    put_history(table, &position.history[after(role)])
    put_history(table, &position.history[before(role)])


cdef inline void put_history(Inputs* inputs, const History* history) noexcept nogil:
    put_ranks(inputs, exactly(history.played, 1))
    put_ranks(inputs, at_least(history.played, 2))
    put_choice(inputs, NONE if history.passed_single == NEVER else history.passed_single, RANKS - 1)
    put_choice(inputs, NONE if history.passed_pair == NEVER else history.passed_pair, RANKS - 3)
    put_choice(inputs, history.lead_shape, PAIR_RUN + 2)
    put_choice(inputs, NONE if history.lead_shape == PASS else history.lead_rank // 2, 7)


cdef void actor_inputs(const Sight* sight, const Play* play, Inputs* inputs) noexcept nogil:
    """The position after `play`; with NULL, the part that most moves share."""
    cdef Cards hand = sight.hand - play.cards if play else sight.hand
    cdef Plan plan = plan_for(hand)
    inputs[0] = sight.table
    put_hand(inputs, hand, plan)
    put_standing_of_cards(inputs, hand, plan, sight.unseen)
    if not play:
        return
    cdef bint passing = play.shape == PASS
    cdef Play standing = sight.standing if passing else play[0]
    cdef int rivals = size_of(higher_bodies(sight.unseen, standing))
    put_choice(inputs, 2 * (ROLES * sight.role + sight.owner) + passing, 2 * ROLES * ROLES)
    put_choice(inputs, NONE if passing else max(0, plan.plays - sight.plays_needed + 1), 4)
    put_play(inputs, standing)
    put_choice(inputs, 6 * passing + min(rivals, 5), 12)
    put_choice(
        inputs,
        9 * sight.role + 3 * compare(sight.next_count, standing.size)
        + compare(sight.previous_count, standing.size),
        9 * ROLES,
    )
    # Whether the hand could win the lead back in the same shape.
    cdef int mine = highest(higher_bodies(hand, standing))
    put_choice(
        inputs, NONE if mine < 0 else size_of(above(higher_bodies(sight.unseen, standing), mine)), 3
    )


cdef void critic_inputs(const Position* position, Inputs* inputs) noexcept nogil:
    cdef int role
    cdef Cards hand, opposing
    cdef Plan plan
    clear(inputs)
    for role in range(ROLES):
        hand = position.hands[role]
        opposing = larger_counts(position) if role == LANDLORD else position.hands[0]
        plan = plan_for(hand)
        put_hand(inputs, hand, plan)
        put_choice(inputs, size_of(not_below(hand, opposing)), 4)
        put_choice(inputs, size_of(not_below(at_least(hand, 2), at_least(opposing, 2))), 3)
        put_choice(
            inputs,
            NONE if role == position.owner else answer(hand, plan, position.standing),
            ANSWERS,
        )
    put_choice(inputs, ROLES * position.turn + position.owner, ROLES * ROLES)
    put_play(inputs, position.standing)
    put_bits(inputs, spring_open(position) | anti_spring_open(position) << 1, 2)


cdef void bidder_inputs(Cards hand, const int* bids, int spoken, Inputs* inputs) noexcept nogil:
    """A hand of 17 and the bids before its turn, a pass being 0."""
    clear(inputs)
    put_hand(inputs, hand, plan_for(hand))
    put_choice(inputs, 0 if spoken == 0 else 1 + bids[0] if spoken == 1 else NONE, 4)
    put_choice(inputs, 3 * bids[0] + bids[1] if spoken == 2 else NONE, 9)


cdef void reader_inputs(const Position* position, const Tells* tells, Inputs* inputs) noexcept nogil:
    cdef Sight sight
    cdef int other = after(position.turn)
    look(position, &sight)
    inputs[0] = sight.table
    put_play(inputs, position.standing)
    put_bids(inputs, tells)
    while other != position.turn:
        put_cards(inputs, position.history[other].played)
        put_habits(inputs, &tells.habits[other])
        other = after(other)


cdef void put_guess(
    Inputs* inputs, const Guess* guess, const Position* position, const Tells* tells
) noexcept nogil:
    """The reader's last inputs: the rank that it is asked about, and how the higher ones lie.

    Much is said again relative to that rank, so that what is learnt of one rank serves for all.
    """
    cdef int rank = highest(guess.undealt), unseen = count_of(guess.undealt, rank)
    cdef int following = after(position.turn), previous = before(position.turn)
    put_choice(inputs, rank, RANKS)
    put_choice(inputs, unseen - 1, 4)
    put_choice(inputs, run_from(at_least(guess.undealt, 1), rank, -1), 5)
    put_choice(inputs, run_from(at_least(guess.undealt, 2), rank, -1), 3)
    put_partial_hand(inputs, guess.following, position.history[following].played, rank)
    put_partial_hand(inputs, guess.previous, position.history[previous].played, rank)
    put_choice(inputs, guess.wanted - 1, MANY_CARDS)
    put_choice(inputs, size_of(guess.undealt) - guess.wanted - 1, MANY_CARDS)
    put_habits_near(inputs, &tells.habits[following], rank)
    put_habits_near(inputs, &tells.habits[previous], rank)


cdef inline void put_partial_hand(Inputs* inputs, Cards hand, Cards played, int rank) noexcept nogil:
    cdef Plan plan = plan_for(hand)
    cdef Cards singles = exactly(plan.loose, 1)
    put_cards(inputs, hand)
    put_choice(inputs, plan.plays - 1, 8)
    put_choice(inputs, size_of(singles & CHAIN_RANKS) - 1, 4)
    put_choice(inputs, size_of(at_least(plan.loose, 3)) - 1, 2)
    put_choice(inputs, size_of(above(hand, ACE)) - 1, 4)
    put_choice(inputs, run_from(at_least(hand, 1), rank, 1) - 1, 6)
    put_choice(inputs, run_from(at_least(hand, 2), rank, 1) - 1, 3)
    put_choice(inputs, run_from(at_least(hand, 3), rank, 1) - 1, 1)
    put_choice(inputs, run_from(at_least(hand + played, 1), rank, 1) - 1, 5)
    put_choice(inputs, run_from(at_least(played, 1), rank, -1) - 1, 3)
    put_choice(inputs, count_of(played, rank) - 1, 3)


cdef inline int run_from(Cards ranks, int rank, int step) noexcept nogil:
    """How many of the ranks follow on from `rank`, upwards or downwards, within a straight's reach."""
    cdef int length = 0
    while rank <= ACE and 0 <= rank + step <= ACE and ranks & card(rank + step):
        rank += step
        length += 1
    return length


cdef inline void put_hand(Inputs* inputs, Cards hand, Plan plan) noexcept nogil:
    put_cards(inputs, hand)
    put_ranks(inputs, exactly(plan.loose, 1))
    put_ranks(inputs, exactly(plan.loose, 2))
    put_choice(inputs, size_of(hand) - 1, MANY_CARDS)
    put_choice(inputs, plan.plays - 1, MANY_PLAYS)
    put_choice(inputs, bombs_in(hand) - 1, 2)


cdef inline void put_standing_of_cards(
    Inputs* inputs, Cards hand, Plan plan, Cards unseen
) noexcept nogil:
    """How the hand ranks among the cards still out, which late on matters more than face value."""
    cdef Cards singles = exactly(plan.loose, 1), pairs = at_least(hand, 2)
    cdef Cards unseen_pairs = at_least(unseen, 2), winners = not_below(hand, unseen)
    put_choice(inputs, size_of(winners), 5)
    put_choice(inputs, size_of(not_below(pairs, unseen_pairs)), 3)
    put_choice(inputs, size_of(above(unseen, highest(hand))), 6)
    put_choice(inputs, size_of(above(unseen_pairs, highest(pairs))) if pairs else NONE, 4)
    put_choice(inputs, size_of(singles & ~(15 * at_least(winners, 1))), 6)
    singles &= singles - 1  # The lowest can be played last.
    put_choice(inputs, size_of(above(at_least(unseen, 1), lowest(singles))) if singles else NONE, 8)


cdef inline Answer answer(Cards hand, Plan plan, Play standing) noexcept nogil:
    if standing.shape == PASS or standing.shape == ROCKET:
        return CANNOT
    cdef Cards bodies = higher_bodies(hand, standing)
    cdef int size = size_of(hand)
    if not bodies or size < standing.size:
        if has_rocket(hand) or (standing.shape != BOMB and at_least(hand, 4)):
            return GOING_OUT if plan.plays == 1 else BY_BOMB
        return CANNOT
    if size == standing.size and plan.plays == 1:
        return GOING_OUT
    if standing.shape <= PAIR:
        return WITH_LOOSE_CARDS if bodies & exactly(plan.loose, standing.size) else BY_BREAKING
    if standing.shape <= TRIPLET_WITH_PAIR:
        return WITH_LOOSE_CARDS if bodies & exactly(plan.loose, 3) else BY_BREAKING
    return WITH_LOOSE_CARDS if plan.loose != hand else BY_BREAKING


cdef inline Cards larger_counts(const Position* position) noexcept nogil:
    """Of each rank, as many as the peasant with more of it holds."""
    return position.hands[1] + without(position.hands[2], position.hands[1])


cdef inline Cards not_below(Cards cards, Cards rivals) noexcept nogil:
    return above(cards, max(highest(rivals) - 1, NONE))


cdef inline int compare(int count, int size) noexcept nogil:
    return (count >= size) + (count > size)


def input_sizes():
    """The number of inputs of each network, found by writing them once."""
    cdef Chance chance = 0
    cdef Cards[ROLES] hands
    cdef Position position = opening(hands, deal(&chance, hands), LANDLORD)
    cdef Play play = no_play()
    cdef Sight sight
    cdef Tells tells
    cdef Inputs actor, critic, bidder, reader
    cdef Guess guess = first_guess(&position)
    note_bids(&tells, NULL, 0, LANDLORD)
    look(&position, &sight)
    actor_inputs(&sight, &play, &actor)
    critic_inputs(&position, &critic)
    bidder_inputs(hands[0], NULL, 0, &bidder)
    reader_inputs(&position, &tells, &reader)
    put_guess(&reader, &guess, &position, &tells)
    return {
        "actor": actor.size, "critic": critic.size, "bidder": bidder.size, "reader": reader.size
    }
