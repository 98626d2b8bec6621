"""Actor-critic on whole rounds: the learner's moves, and the gradient that they give."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.choices import draw
from ai.dice.bulk.moves import CALLED_EXACT, RAISES
from ai.dice.bulk.rounds import Rounds
from ai.dice.master.features import (
    AROUND,
    FACE_FEATURES,
    LOW_SLOTS,
    SLOTS,
    TABLE_FEATURES,
    Sight,
    look,
)
from ai.dice.master.network import (
    CALL_OUTPUTS,
    VALUE_OUTPUT,
    Layer,
    flat,
    forward,
    layer_names,
    log_chances,
    value_of,
)
from ai.dice.odds import SIDES
from ai.weights import Array, Weights

BELIEFS = 5  # on each face: what three groups of cups hold, and whether two bids are true
# The policy's further outputs: whether each bid would be called at once, and beliefs about the
# hidden dice. They are learnt only to shape the layers before them.
ANSWER_OUTPUTS = slice(VALUE_OUTPUT + 1, VALUE_OUTPUT + 1 + SLOTS)
BELIEF_OUTPUTS = slice(ANSWER_OUTPUTS.stop, ANSWER_OUTPUTS.stop + BELIEFS)
POLICY_WIDTHS = (96, 96, 96, BELIEF_OUTPUTS.stop)
PREDICTOR_WIDTHS = (96, 96, 96, CALL_OUTPUTS.stop)
ANSWER_WEIGHT = 0.5
BELIEF_WEIGHT = 0.1
VALUE_WEIGHT = 1.0
MOST_WEIGHT = 2.0
# A policy gradient cannot revive a move that it has given up, however good that has since become.
# So this share of the moves are tries, at random among the plainer bids, and count in full.
TRIES = 0.06
TRIED = np.r_[np.tile(np.arange(SLOTS) < LOW_SLOTS + 3, SIDES), False, False]  # by option
BURIED = -9.0  # the logarithm of a chance that no bad result lowers any further


class Choice(NamedTuple):
    sight: Sight
    option: Array
    chance: Array  # with which it was drawn, as a try or not
    hidden: Array  # the truth that the beliefs aim at


class Batch(NamedTuple):
    """Choices, with what came of them. A round is worth 0 if lost, and about 1 if not."""

    choice: Choice
    worth: Array
    worth_of_calls: Array  # the exact call and the call
    called: Array  # whether the next seat called it
    own: Array  # from 0 for a mere try to 1 for the network's own move


def new_network(rng: np.random.Generator, widths: tuple[int, ...]) -> Weights:
    network: Weights = {}
    for n, (inputs, outputs) in enumerate(pairwise((FACE_FEATURES, *widths))):
        scale = 0.1 if n == len(widths) - 1 else 1  # start from nearly even chances
        for name, rows in (("row", inputs), ("context", inputs if n else TABLE_FEATURES)):
            network[f"{name}{n}"] = rng.normal(0, scale / rows**0.5, (rows, outputs))
        network[f"bias{n}"] = np.zeros((1, outputs))
    return {name: array.astype(np.float32) for name, array in network.items()}


def explore(
    network: Weights, rounds: Rounds, crawl: Array, rng: np.random.Generator
) -> tuple[Choice, Array, Array]:
    """The choices, the network's opinion of each round, and how far each choice is its own."""
    sight = look(rounds, crawl)
    outputs, _ = forward(network, sight)
    chances = np.exp(log_chances(outputs, sight))
    tried = _with_tries(chances, sight)
    option = draw(tried, rng.random(len(rounds)))
    drawn = np.arange(len(option)), option
    choice = Choice(sight, option, tried[drawn], _hidden_truth(rounds))
    return choice, value_of(outputs, sight), np.minimum(chances[drawn] / tried[drawn], 1)


def _with_tries(chances: Array, sight: Sight) -> Array:
    plain = (sight.allowed & TRIED).astype(np.float32)
    tries = TRIES * plain / np.maximum(plain.sum(axis=1, keepdims=True), 1)
    mixed: Array = (1 - tries.sum(axis=1, keepdims=True)) * chances + tries
    return mixed


def _hidden_truth(rounds: Rounds) -> Array:
    """By face and round, centred on zero."""
    held = cups.HELD[rounds.wild()[:, None], rounds.cups]
    surplus = held - rounds.counts[:, :, None] * rounds.sides()[:, None] / SIDES
    of_others = AROUND[rounds.players, rounds.position(), 1:] @ surplus.astype(np.float32)
    spare = (held.sum(axis=1) - rounds.cheapest()).T
    truth = [of_others.transpose(2, 0, 1), np.sign(spare + 0.5), np.sign(spare + 1.5)]
    return np.dstack(truth).astype(np.float32)


def gradient(network: Weights, batch: Batch, entropy_bonus: float) -> tuple[Weights, float]:
    """The gradient of the loss, and the policy's mean entropy."""
    sight, option, drawn_with, hidden = batch.choice
    outputs, layers = forward(network, sight)
    logs = log_chances(outputs, sight)
    chances = np.exp(logs)
    entropy = -(chances * logs).sum(axis=1, keepdims=True)
    value = value_of(outputs, sight)

    credit, drawn = np.zeros_like(chances), (np.arange(len(option)), option)
    # The network has moved on since it chose. Unweighted, it would bury a rare move for good.
    weight = np.minimum(_with_tries(chances, sight)[drawn] / drawn_with, MOST_WEIGHT)
    credit[drawn] = (
        weight * (batch.worth - value) * ((logs[drawn] > BURIED) | (batch.worth > value))
    )
    # The dice show what a call would have brought, so it is judged whether or not it was drawn.
    calls = slice(CALLED_EXACT, None)
    credit[:, calls] = chances[:, calls] * (batch.worth_of_calls - value[:, None])
    pull = credit.sum(axis=1, keepdims=True) + entropy_bonus * (logs + entropy)
    of_logits = chances * pull - credit

    slopes, faces = _slopes(of_logits, outputs), sight.in_play.sum(axis=0)
    bids = np.flatnonzero(option < SIDES * SLOTS)
    answers = option[bids] // SLOTS, bids, ANSWER_OUTPUTS.start + option[bids] % SLOTS
    slopes[answers] = ANSWER_WEIGHT * (outputs[answers] - batch.called[bids])
    slopes[:, :, VALUE_OUTPUT] = VALUE_WEIGHT / faces * (value - batch.worth) * batch.own
    errors = outputs[:, :, BELIEF_OUTPUTS] - hidden
    slopes[:, :, BELIEF_OUTPUTS] = BELIEF_WEIGHT / faces[:, None] * errors
    return backward(network, layers, slopes, sight), float(entropy.mean())


def prediction_gradient(network: Weights, sight: Sight, option: Array) -> tuple[Weights, float]:
    """The gradient of the mean surprise at the options that were taken, and that surprise."""
    outputs, layers = forward(network, sight)
    logs, taken = log_chances(outputs, sight), (np.arange(len(option)), option)
    of_logits = np.exp(logs)
    of_logits[taken] -= 1
    return backward(network, layers, _slopes(of_logits, outputs), sight), float(-logs[taken].mean())


def _slopes(of_logits: Array, outputs: Array) -> Array:
    """Slopes by option, as slopes at the outputs."""
    slopes = np.zeros_like(outputs)
    slopes[:, :, :SLOTS] = of_logits[:, RAISES].reshape(-1, SIDES, SLOTS).swapaxes(0, 1)
    slopes[:, :, CALL_OUTPUTS] = of_logits[:, CALLED_EXACT:]
    return slopes


def backward(network: Weights, layers: list[Layer], slopes: Array, sight: Sight) -> Weights:
    """Carries the slopes of each round's loss at the outputs back to every weight, as a mean."""
    slopes *= sight.in_play[:, :, None] / len(sight.table)
    gradients: Weights = {}
    faces, ones_in_play = sight.in_play.sum(axis=0)[:, None], sight.in_play[0, :, None]
    for (row, shared, bias), layer in reversed([*zip(layer_names(network), layers, strict=True)]):
        pooled = slopes.sum(axis=0)
        gradients[row] = flat(layer.rows).T @ flat(slopes)
        gradients[shared] = layer.context.T @ pooled
        gradients[bias] = pooled.sum(axis=0, keepdims=True)
        if layer is not layers[0]:
            slopes = (flat(slopes) @ network[row].T).reshape(layer.rows.shape)
            slopes += pooled @ network[shared].T / faces
            slopes[0] *= ones_in_play
            slopes *= layer.rows > 0
    return gradients
