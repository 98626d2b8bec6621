"""The four networks. The critic sees a whole deal; the others see what one seat knows."""

cimport cython
from libc.math cimport expf

from .chance cimport best_of
from .features cimport Sight, actor_inputs, bidder_inputs, critic_inputs, look
from .inputs cimport Inputs
from .moves cimport MAX_PLAYS
from .network cimport LAYERS
from .position cimport advance, is_over, legal_plays
from .value cimport final_value

from .features import input_sizes

cdef float MAX_LOG_EXTRA = 4


@cython.final
cdef class Model:
    """Built from arrays named `actor.0` to `reader.3`."""

    def __init__(self, weights, kernels=None):
        networks = []
        for name, inputs in input_sizes().items():
            try:
                layers = [weights[f"{name}.{layer}"] for layer in range(LAYERS)]
            except KeyError as missing:
                raise ValueError(f"these weights have no layer {missing}") from None
            networks.append(Network(layers, inputs, kernels))
        self.actor, self.critic, self.bidder, self.reader = networks

    @property
    def weights(self):
        """The networks' own arrays, by name."""
        return {
            f"{name}.{index}": layer
            for name in input_sizes()
            for index, layer in enumerate(getattr(self, name).layers)
        }

    cdef void score_plays(
        self, const Position* position, const Play* plays, int count, float* scores,
        Stem* stem, Trace* traces,
    ) noexcept nogil:
        """The actor's scores, whose differences estimate utility. `traces` may be NULL."""
        cdef Sight sight
        cdef Inputs inputs
        cdef Trace scratch
        cdef Trace* trace
        cdef int index
        look(position, &sight)
        actor_inputs(&sight, NULL, &inputs)
        self.actor.begin(stem, &inputs, position.turn)
        for index in range(count):
            trace = &traces[index] if traces else &scratch
            actor_inputs(&sight, &plays[index], &inputs)
            self.actor.evaluate(stem, &inputs, trace)
            scores[index] = trace.outputs[0]

    cdef int best_play(self, const Position* position, const Play* plays, int count) noexcept nogil:
        """The index of the play that the actor scores highest."""
        cdef float[MAX_PLAYS] scores
        cdef Stem stem
        self.score_plays(position, plays, count, scores, &stem, NULL)
        return best_of(scores, count)

    cdef Play favourite(self, const Position* position) noexcept nogil:
        cdef Play[MAX_PLAYS] plays
        cdef int count = legal_plays(position, plays)
        cdef int forced = forced_play(position, plays, count)
        return plays[forced if forced >= 0 else self.best_play(position, plays, count)]

    cdef void value_plays(
        self, const Position* position, const Play* plays, int count, Value* values,
        Stem* stem, Trace* traces,
    ) noexcept nogil:
        """The critic's values of the positions that the plays lead to."""
        cdef Position reached
        cdef Inputs inputs
        cdef int index
        for index in range(count):
            reached = position[0]
            advance(&reached, plays[index])
            critic_inputs(&reached, &inputs)
            if index == 0:
                self.critic.begin(stem, &inputs, position.turn)
            self.critic.evaluate(stem, &inputs, &traces[index])
            values[index] = (
                final_value(&reached) if is_over(&reached)
                else read_value(traces[index].outputs, 1 << reached.bombs)
            )

    cdef void score_bids(
        self, Cards hand, const int* bids, int spoken, Stem* stem, Trace* trace
    ) noexcept nogil:
        """Leaves the expected points of each bid in the trace's outputs."""
        cdef Inputs inputs
        bidder_inputs(hand, bids, spoken, &inputs)
        self.bidder.begin(stem, &inputs, spoken)
        self.bidder.evaluate(stem, &inputs, trace)


cdef inline Value read_value(const float* outputs, float stake) noexcept nogil:
    cdef float win = 1 / (1 + expf(-outputs[<int>WIN_LOGIT]))
    return Value(
        win,
        stake * (win + expf(min(outputs[<int>LOG_EXTRA_WON], MAX_LOG_EXTRA))),
        stake * (1 - win + expf(min(outputs[<int>LOG_EXTRA_LOST], MAX_LOG_EXTRA))),
    )
