# The players that the reader learns to read: few of them play as the actor does.

from ai.doudizhu.master.cards cimport size_of
from ai.doudizhu.master.chance cimport Chance, pick, softmax
from ai.doudizhu.master.features cimport Sight, actor_inputs, look
from ai.doudizhu.master.inputs cimport Inputs
from ai.doudizhu.master.model cimport Model
from ai.doudizhu.master.moves cimport MAX_PLAYS, PASS, Play, doubles
from ai.doudizhu.master.network cimport OUTPUTS, SharedSum
from ai.doudizhu.master.plan cimport plan_for
from ai.doudizhu.master.position cimport Position, allied
from ai.doudizhu.master.tells cimport CARELESS, LOOSE, PLAIN, SHARP, STYLES


cdef inline int any_style(Chance* chance) noexcept nogil:
    cdef float[<int>STYLES] shares = [0, 0, 0, 0, 0]
    shares[<int>SHARP], shares[<int>LOOSE] = 0.4, 0.3
    shares[<int>PLAIN] = shares[<int>CARELESS] = 0.15
    return pick(chance, shares, STYLES)


cdef inline int choose_in_style(
    Model model, const Position* position, const Play* plays, int count, int style, Chance* chance
) noexcept nogil:
    cdef float[MAX_PLAYS] scores, shares
    if style == SHARP:
        model.score_shortlist(position, plays, count, scores)
        softmax(scores, count, 0.01, shares)
    elif style == LOOSE:
        sieve_scores(model, position, plays, count, scores)
        softmax(scores, count, 0.7, shares)
    else:
        plain_scores(position, plays, count, scores, style == PLAIN)
        softmax(scores, count, 0.1 if style == PLAIN else 0.3, shares)
    return pick(chance, shares, count)


cdef inline void sieve_scores(
    Model model, const Position* position, const Play* plays, int count, float* scores
) noexcept nogil:
    cdef Sight sight
    cdef Inputs inputs
    cdef SharedSum shared
    cdef float[OUTPUTS] outputs
    cdef int index
    look(position, &sight)
    actor_inputs(&sight, NULL, &inputs)
    model.sieve.share(&shared, &inputs)
    for index in range(count):
        actor_inputs(&sight, &plays[index], &inputs)
        model.sieve.evaluate(&shared, &inputs, position.turn, outputs)
        scores[index] = outputs[0]


cdef inline void plain_scores(
    const Position* position, const Play* plays, int count, float* scores, bint thoughtful
) noexcept nogil:
    """Shed low cards in few plays. A thoughtful player also spares a partner and blocks a rival."""
    cdef Play play
    cdef bint friendly = allied(position.turn, position.owner)
    cdef bint nearly_out = size_of(position.hands[position.owner]) <= 4
    cdef int index
    for index in range(count):
        play = plays[index]
        scores[index] = -plan_for(position.hands[position.turn] - play.cards).plays
        if play.shape != PASS:
            scores[index] += 0.05 * play.size - 0.08 * play.rank - 1.5 * doubles(play)
        elif not thoughtful:
            scores[index] -= 0.8
        elif friendly:
            scores[index] += 0.6
        elif nearly_out:
            scores[index] -= 2
