"""The six networks. The critic and the deal weigher see a whole deal; the rest, one seat's view.

The fast policy is a tiny imitation of the actor. It shortlists plays for the actor to score.
"""

cimport cython
from libc.math cimport INFINITY

from ai.doudizhu.engine.moves cimport MAX_PLAYS
from ai.doudizhu.engine.position cimport forced_play, is_over, legal_plays
from ai.doudizhu.engine.rng cimport best_of
from ai.doudizhu.engine.value cimport final_value

from .features cimport Observation, actor_inputs, bidder_inputs, critic_inputs, observe
from .inputs cimport Inputs
from .network cimport OUTPUTS, SharedSum

import numpy as np

from ai.weights import layers_of

from . import belief_features, features


def input_sizes(variants=False):
    return features.input_sizes(variants) | belief_features.input_sizes(variants)


def is_for_variants(weights):
    """The variants' networks have more inputs than the classic game's."""
    return np.shape(weights.get("actor.0"))[1:2] == (input_sizes(variants=True)["actor"],)


@cython.final
cdef class Model:
    """Built from arrays named `actor.0`, `actor.1` and so on."""

    def __init__(self, weights, kernels=None):
        self.variants = is_for_variants(weights)
        self.actor, self.fast_policy, self.critic, self.bidder, self.reader, self.deal_weigher = [
            read_network(weights, name, inputs, kernels)
            for name, inputs in input_sizes(self.variants).items()
        ]

    cdef void score_plays(
        self, const Position* position, const Play* plays, int count, float* scores
    ) noexcept nogil:
        """The actor's scores, whose differences estimate utility."""
        cdef Observation seen
        cdef Inputs inputs
        cdef SharedSum shared
        cdef float[OUTPUTS] outputs
        cdef int index
        observe(position, &seen)
        actor_inputs(&seen, NULL, &inputs)
        self.actor.share(&shared, &inputs)
        for index in range(count):
            actor_inputs(&seen, &plays[index], &inputs)
            self.actor.evaluate(&shared, &inputs, position.turn, outputs)
            scores[index] = outputs[0]

    cdef void score_shortlist(
        self, const Position* position, const Play* plays, int count, float* scores
    ) noexcept nogil:
        """As `score_plays`, but quicker: plays off the fast policy's shortlist score -inf."""
        cdef Observation seen
        cdef Inputs common, inputs
        cdef Inputs[SHORTLIST] listed
        cdef int[SHORTLIST] indices
        cdef float[SHORTLIST] rough_scores
        cdef SharedSum shared
        cdef float[OUTPUTS] outputs
        cdef int index, slot, weakest = 0
        if count <= SHORTLIST:
            self.score_plays(position, plays, count, scores)
            return
        observe(position, &seen)
        actor_inputs(&seen, NULL, &common)
        self.fast_policy.share(&shared, &common)
        for index in range(count):
            actor_inputs(&seen, &plays[index], &inputs)
            self.fast_policy.evaluate(&shared, &inputs, position.turn, outputs)
            scores[index], slot = -INFINITY, index if index < SHORTLIST else weakest
            if index < SHORTLIST or outputs[0] > rough_scores[weakest]:
                listed[slot], indices[slot], rough_scores[slot] = inputs, index, outputs[0]
                weakest = worst_of(rough_scores, min(index + 1, SHORTLIST))
        self.actor.share(&shared, &common)
        for slot in range(SHORTLIST):
            self.actor.evaluate(&shared, &listed[slot], position.turn, outputs)
            scores[indices[slot]] = outputs[0]

    cdef Play favourite(self, const Position* position) noexcept nogil:
        """The play that is forced, or else the one that the actor scores highest."""
        cdef Play[MAX_PLAYS] plays
        cdef float[MAX_PLAYS] scores
        cdef int count = legal_plays(position, plays), forced = forced_play(position, plays, count)
        if forced >= 0:
            return plays[forced]
        self.score_shortlist(position, plays, count, scores)
        return plays[best_of(scores, count)]

    cdef Value value(self, const Position* position) noexcept nogil:
        """Of a hand that is over, or else at a choice: the critic knows no forced positions."""
        cdef Inputs inputs
        cdef float[OUTPUTS] outputs
        if is_over(position):
            return final_value(position)
        critic_inputs(position, &inputs)
        self.critic.evaluate_alone(&inputs, position.turn, outputs)
        return read_value(outputs, position)

    cdef void score_bids(
        self, Cards hand, Rules rules, const int* bids, int spoken, float* points
    ) noexcept nogil:
        """The expected points of each bid, in usual stakes."""
        cdef Inputs inputs
        bidder_inputs(hand, rules, bids, spoken, &inputs)
        self.bidder.evaluate_alone(&inputs, spoken, points)


cdef inline int worst_of(const float* scores, int count) noexcept nogil:
    cdef int worst = 0, index
    for index in range(1, count):
        if scores[index] < scores[worst]:
            worst = index
    return worst


cdef Network read_network(weights, name, inputs, kernels):
    if not (layers := layers_of(name, weights)):
        raise ValueError(f"these weights have no {name}")
    return Network(layers, inputs, kernels)
