# A simulated player takes any play that the actor scores within some slack of its best. Otherwise a
# move's worth could hang on how one near tie happens to fall, alike in every play-out.

from ai.doudizhu.engine.moves cimport MAX_PLAYS, Play
from ai.doudizhu.engine.position cimport Position, forced_play, legal_plays
from ai.doudizhu.engine.rng cimport Rng, below, best_of, scramble
from ai.doudizhu.networks.model cimport Model


cdef struct Toss:
    int index  # Of the play that is taken,
    int among  # from so many.


cdef inline Toss toss(
    Model model, const Position* position, const Play* plays, int count, float slack, Rng luck
) noexcept nogil:
    """The luck and the hand fix the result, so two lines on one deal stay alike where they can."""
    cdef float[MAX_PLAYS] scores
    cdef int[MAX_PLAYS] near
    cdef Rng rng = luck ^ scramble(position.hands[position.turn])
    cdef int among = 1, index
    model.score_shortlist(position, plays, count, scores)
    near[0] = best_of(scores, count)
    for index in range(count):
        if index != near[0] and scores[index] > scores[near[0]] - slack:
            near[among] = index
            among += 1
    return Toss(near[below(&rng, among)], among)


cdef inline Play tossed_play(
    Model model, const Position* position, float slack, Rng luck
) noexcept nogil:
    cdef Play[MAX_PLAYS] plays
    cdef int count = legal_plays(position, plays), index = forced_play(position, plays, count)
    return plays[index if index >= 0 else toss(model, position, plays, count, slack, luck).index]
