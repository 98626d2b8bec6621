"""Actor-critic on whole rounds: the learner's moves, and the gradient that they give."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.choices import draw
from ai.dice.bulk.moves import CALLED_EXACT, RAISES
from ai.dice.bulk.rounds import Rounds
from ai.dice.master.features import AROUND, FACE_FEATURES, SLOTS, TABLE_FEATURES, Sight, look
from ai.dice.master.network import (
    BELIEF_OUTPUTS,
    CALL_OUTPUTS,
    VALUE_OUTPUT,
    Layer,
    flat,
    forward,
    layer_names,
    log_chances,
    mean_over_faces,
)
from ai.dice.odds import SIDES
from ai.weights import Array, Weights

HIDDEN = (64, 64, 64)
BELIEFS = 5  # on each face: what three groups of cups hold, and whether two bids are true
BELIEF_WEIGHT = 0.1
VALUE_WEIGHT = 1.0
MOST_WEIGHT = 2.0


class Choice(NamedTuple):
    sight: Sight
    option: Array
    chance: Array  # with which it was drawn
    hidden: Array  # the truth that the beliefs aim at


class Lesson(NamedTuple):
    """Choices, with what came of them. A round is worth 0 if lost, and about 1 if not."""

    choice: Choice
    worth: Array
    worth_of_calls: Array  # the exact call and the call


def new_network(rng: np.random.Generator, hidden: tuple[int, ...] = HIDDEN) -> Weights:
    network: Weights = {}
    widths = (FACE_FEATURES, *hidden, BELIEF_OUTPUTS.start + BELIEFS)
    for n, (inputs, outputs) in enumerate(pairwise(widths)):
        scale = 0.1 if n == len(hidden) else 1  # start from nearly even chances
        for name, rows in (("row", inputs), ("context", inputs if n else TABLE_FEATURES)):
            network[f"{name}{n}"] = rng.normal(0, scale / rows**0.5, (rows, outputs))
        network[f"bias{n}"] = np.zeros((1, outputs))
    return {name: array.astype(np.float32) for name, array in network.items()}


def explore(
    network: Weights, rounds: Rounds, crawl: Array, rng: np.random.Generator
) -> tuple[Choice, Array]:
    """The network's choices, and what it takes each round to be worth."""
    sight = look(rounds, crawl)
    outputs, _ = forward(network, sight)
    chances = np.exp(log_chances(outputs, sight))
    option = draw(chances, rng.random(len(rounds)))
    chance = chances[np.arange(len(option)), option]
    return Choice(sight, option, chance, _hidden_truth(rounds)), _value(outputs, sight)


def _value(outputs: Array, sight: Sight) -> Array:
    return mean_over_faces(outputs[:, :, VALUE_OUTPUT, None], sight)[:, 0]


def _hidden_truth(rounds: Rounds) -> Array:
    """By face and round, centred on zero."""
    held = cups.HELD[rounds.wild()[:, None], rounds.cups]
    surplus = held - rounds.counts[:, :, None] * rounds.sides()[:, None] / SIDES
    of_others = AROUND[rounds.players, rounds.position(), 1:] @ surplus.astype(np.float32)
    spare = (held.sum(axis=1) - rounds.cheapest()).T
    truth = [of_others.transpose(2, 0, 1), np.sign(spare + 0.5), np.sign(spare + 1.5)]
    return np.dstack(truth).astype(np.float32)


def gradient(network: Weights, lesson: Lesson, entropy_bonus: float) -> tuple[Weights, float]:
    """The gradient of the loss, and the policy's mean entropy."""
    sight, option, drawn_with, hidden = lesson.choice
    outputs, layers = forward(network, sight)
    logs = log_chances(outputs, sight)
    chances = np.exp(logs)
    entropy = -(chances * logs).sum(axis=1, keepdims=True)
    value = _value(outputs, sight)

    credit, drawn = np.zeros_like(chances), (np.arange(len(option)), option)
    # The network has moved on since it chose. Unweighted, it would bury a rare move for good.
    credit[drawn] = np.minimum(chances[drawn] / drawn_with, MOST_WEIGHT) * (lesson.worth - value)
    # The dice show what a call would have brought, so it is judged whether or not it was drawn.
    calls = slice(CALLED_EXACT, None)
    credit[:, calls] = chances[:, calls] * (lesson.worth_of_calls - value[:, None])
    pull = credit.sum(axis=1, keepdims=True) + entropy_bonus * (logs + entropy)
    of_logits = chances * pull - credit

    slopes, faces = np.empty_like(outputs), sight.in_play.sum(axis=0)
    slopes[:, :, :SLOTS] = of_logits[:, RAISES].reshape(-1, SIDES, SLOTS).swapaxes(0, 1)
    slopes[:, :, CALL_OUTPUTS] = of_logits[:, calls]
    slopes[:, :, VALUE_OUTPUT] = VALUE_WEIGHT / faces * (value - lesson.worth)
    errors = outputs[:, :, BELIEF_OUTPUTS] - hidden
    slopes[:, :, BELIEF_OUTPUTS] = BELIEF_WEIGHT / faces[:, None] * errors
    slopes *= sight.in_play[:, :, None] / len(value)
    return backward(network, layers, slopes, sight), float(entropy.mean())


def backward(network: Weights, layers: list[Layer], slopes: Array, sight: Sight) -> Weights:
    """Carries the slopes of the loss at the outputs back to every weight."""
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
