"""What the actor, the critic and the sieve learn from a batch of self-play."""

from ai.doudizhu.master.chance cimport Chance, softmax
from ai.doudizhu.master.features cimport Sight, actor_inputs, critic_inputs, look
from ai.doudizhu.master.inputs cimport Inputs
from ai.doudizhu.master.model cimport LOG_EXTRA_LOST, LOG_EXTRA_WON, SHORTLIST, WIN_LOGIT, Model
from ai.doudizhu.master.moves cimport MAX_PLAYS, Play
from ai.doudizhu.master.network cimport OUTPUTS
from ai.doudizhu.master.position cimport Position, legal_plays
from ai.doudizhu.master.value cimport Value, utility

from .gradient cimport Gradient
from .selfplay cimport MAX_CANDIDATES, Choice, SelfPlay

import numpy as np

cdef float EVEN_SHARE = 0.1  # Of the actor's attention, spread evenly over the candidates.
cdef float EXTRA_WEIGHT = 0.4  # Of the critic's stake outputs, beside its chance to win.
cdef float SIEVE_TEMPERATURE = 0.05  # In utility.
cdef float MAX_ERROR = 3  # A rare run of bombs must not swamp a batch.


def actor_gradient(SelfPlay batch not None, Chance seed, float return_weight, float thrift):
    """`return_weight` is how far the actor trusts what followed a play, beyond the critic."""
    cdef Gradient gradient = Gradient(batch.model.actor)
    cdef int index
    errors = np.zeros((batch.count, MAX_CANDIDATES), np.float32)
    cdef float[:, ::1] rows = errors
    for index in range(batch.count):
        actor_errors(&batch.choices[index], return_weight, &rows[index, 0])
    others = errors[:, 1:]
    others *= thinning(np.abs(others), seed, thrift)
    errors[:, 0] = -others.sum(axis=1)  # Only differences count, so the luck of the deal cancels.
    with nogil:
        for index in range(batch.count):
            if rows[index, 0]:
                teach_actor(gradient, &batch.choices[index], &rows[index, 0])
    return gradient.layers


def critic_gradient(SelfPlay batch not None, Chance seed, float thrift):
    cdef Gradient gradient = Gradient(batch.model.critic)
    cdef int index
    errors = np.zeros((batch.count, OUTPUTS), np.float32)
    cdef float[:, ::1] rows = errors
    for index in range(batch.count):
        critic_errors(&batch.choices[index], &rows[index, 0])
    factors = thinning(np.linalg.norm(errors, axis=1), seed, thrift)
    errors *= factors[:, None]
    cdef const unsigned char[::1] kept = (factors > 0).view(np.uint8)
    with nogil:
        for index in range(batch.count):
            if kept[index]:
                teach_critic(gradient, &batch.choices[index].position, &rows[index, 0])
    return gradient.layers


def sieve_gradient(SelfPlay batch not None, Chance seed, int choices):
    """Cross-entropy with the actor's preferences among all plays, at about so many choices."""
    cdef Gradient gradient = Gradient(batch.model.sieve)
    cdef int index
    for index in np.random.default_rng(seed).integers(batch.count, size=choices).tolist():
        teach_sieve(gradient, batch.model, &batch.choices[index].position)
    return gradient.layers


def thinning(sizes, seed, thrift):
    """Factors that drop most small errors and enlarge the rest, leaving their mean as it was.

    That saves most of the work, and adds at most the share `thrift` to the gradient's variance.
    """
    bar = thrift * np.square(sizes).sum() / max(sizes.sum(), 1e-9)
    chances = np.clip(sizes / max(bar, 1e-9), 1e-9, 1)
    return (np.random.default_rng(seed).random(sizes.shape, np.float32) < chances) * (sizes > 0) / chances


cdef void actor_errors(const Choice* choice, float return_weight, float* errors) noexcept:
    """A policy gradient over all candidates, with an entropy bonus that makes scores utilities."""
    cdef float[MAX_CANDIDATES] attention, misses
    cdef float mean_miss = 0, surprise = 0
    cdef int slot
    for slot in range(choice.count):
        attention[slot] = (1 - EVEN_SHARE) * choice.policy[slot] + EVEN_SHARE / choice.count
        misses[slot] = choice.scores[slot] - utility(choice.values[slot], &choice.position)
        mean_miss += attention[slot] * misses[slot]
    if choice.on_policy:
        surprise = utility(choice.surprise, &choice.position)
        surprise -= utility(Value(0, 0, 0), &choice.position)
    for slot in range(choice.count):
        errors[slot] = limited(
            attention[slot] * (misses[slot] - mean_miss)
            - return_weight * surprise * ((slot == choice.taken) - choice.policy[slot])
        )


cdef void teach_actor(Gradient gradient, const Choice* choice, const float* errors) noexcept nogil:
    cdef Sight sight
    cdef Inputs inputs
    cdef float[OUTPUTS] error = [0, 0, 0, 0]
    cdef int slot
    look(&choice.position, &sight)
    actor_inputs(&sight, &choice.candidates[0], &inputs)
    gradient.begin(&inputs)
    for slot in range(choice.count):
        if errors[slot]:
            actor_inputs(&sight, &choice.candidates[slot], &inputs)
            gradient.evaluate(&inputs, choice.position.turn)
            error[0] = errors[slot]
            gradient.add(error)
    gradient.end()


cdef void teach_critic(Gradient gradient, const Position* position, const float* errors) noexcept nogil:
    cdef Inputs inputs
    critic_inputs(position, &inputs)
    gradient.begin(&inputs)
    gradient.evaluate(&inputs, position.turn)
    gradient.add(errors)
    gradient.end()


cdef void teach_sieve(Gradient gradient, Model model, const Position* position) noexcept:
    cdef Play[MAX_PLAYS] plays
    cdef float[MAX_PLAYS] scores, wanted, said
    cdef float[OUTPUTS] error = [0, 0, 0, 0]
    cdef Sight sight
    cdef Inputs inputs
    cdef int count = legal_plays(position, plays), index
    if count <= SHORTLIST:
        return
    model.score_plays(position, plays, count, scores)
    softmax(scores, count, SIEVE_TEMPERATURE, wanted)
    look(position, &sight)
    actor_inputs(&sight, NULL, &inputs)
    gradient.begin(&inputs)
    for index in range(count):
        actor_inputs(&sight, &plays[index], &inputs)
        scores[index] = gradient.evaluate(&inputs, position.turn)[0]
    softmax(scores, count, 1, said)
    for index in range(count):
        actor_inputs(&sight, &plays[index], &inputs)
        gradient.evaluate(&inputs, position.turn)
        error[0] = said[index] - wanted[index]
        gradient.add(error)
    gradient.end()


cdef void critic_errors(const Choice* choice, float* errors) noexcept:
    """Cross-entropy for the chance to win, and Poisson loss for the extra stakes."""
    cdef Value said = choice.predicted, proved = choice.proved
    cdef float stake = 1 << choice.position.bombs
    errors[<int>WIN_LOGIT] = said.win - min(max(proved.win, 0), 1)
    errors[<int>LOG_EXTRA_WON] = EXTRA_WEIGHT * limited(
        said.won / stake - said.win - max(proved.won / stake - proved.win, 0)
    )
    errors[<int>LOG_EXTRA_LOST] = EXTRA_WEIGHT * limited(
        said.lost / stake - (1 - said.win) - max(proved.lost / stake - (1 - proved.win), 0)
    )


cdef inline float limited(float error) noexcept:
    return min(max(error, -MAX_ERROR), MAX_ERROR)
