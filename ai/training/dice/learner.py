"""Actor-critic on whole rounds: the learner's moves, and the gradient that they give."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ai.dice.master import cups
from ai.dice.master.features import AROUND, FACE_FEATURES, SLOTS, TABLE_FEATURES, Sight, look
from ai.dice.master.layouts import COUNTS
from ai.dice.master.network import (
    BELIEF_OUTPUTS,
    CALL_OUTPUT,
    VALUE_OUTPUT,
    Layer,
    flat,
    forward,
    layer_names,
    log_chances,
)
from ai.dice.master.rounds import EACH_FACE, FACE_COUNT, Rounds, cheapest
from ai.dice.master.strategy import draw
from ai.weights import Array, Weights

HIDDEN = (64, 64, 64)
BELIEFS = 5  # on each face: what the three other cups hold, and whether two bids are true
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
    worth_of_call: Array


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
    chances = np.exp(log_chances(outputs, sight.allowed))
    option = draw(chances, rng.random(len(rounds)))
    chance = chances[np.arange(len(option)), option]
    return Choice(sight, option, chance, _hidden_truth(rounds)), _value(outputs)


def _value(outputs: Array) -> Array:
    value: Array = outputs[:, :, VALUE_OUTPUT].mean(axis=0)
    return value


def _hidden_truth(rounds: Rounds) -> Array:
    """By face and round, centred on zero."""
    around = AROUND[rounds.layout, rounds.position(), 1:]
    held = cups.HELD.T[:, rounds.cups]
    expected = COUNTS[rounds.layout[:, None], around] * cups.MATCH_CHANCE
    surplus = held[:, np.arange(len(rounds))[:, None], around] - expected
    spare = held.sum(axis=2) - cheapest(rounds.standing, EACH_FACE[:, None])
    return np.dstack([surplus, np.sign(spare + 0.5), np.sign(spare + 1.5)]).astype(np.float32)


def gradient(network: Weights, lesson: Lesson, entropy_bonus: float) -> tuple[Weights, float]:
    """The gradient of the loss, and the policy's mean entropy."""
    sight, option, drawn_with, hidden = lesson.choice
    outputs, layers = forward(network, sight)
    logs = log_chances(outputs, sight.allowed)
    chances = np.exp(logs)
    entropy = -(chances * logs).sum(axis=1, keepdims=True)
    value = _value(outputs)

    credit, drawn = np.zeros_like(chances), (np.arange(len(option)), option)
    # The network has moved on since it chose. Unweighted, it would bury a rare move for good.
    credit[drawn] = np.minimum(chances[drawn] / drawn_with, MOST_WEIGHT) * (lesson.worth - value)
    # The dice show what a call would have brought, so it is judged whether or not it was drawn.
    credit[:, -1] = chances[:, -1] * (lesson.worth_of_call - value)
    pull = credit.sum(axis=1, keepdims=True) + entropy_bonus * (logs + entropy)
    of_logits = chances * pull - credit

    slopes = np.empty_like(outputs)
    slopes[:, :, :SLOTS] = of_logits[:, :-1].reshape(-1, FACE_COUNT, SLOTS).swapaxes(0, 1)
    slopes[:, :, CALL_OUTPUT] = of_logits[:, -1]
    slopes[:, :, VALUE_OUTPUT] = VALUE_WEIGHT / FACE_COUNT * (value - lesson.worth)
    errors = outputs[:, :, BELIEF_OUTPUTS] - hidden
    slopes[:, :, BELIEF_OUTPUTS] = BELIEF_WEIGHT / FACE_COUNT * errors
    return backward(network, layers, slopes / len(value)), float(entropy.mean())


def backward(network: Weights, layers: list[Layer], slopes: Array) -> Weights:
    """Carries the slopes of the loss at the outputs back to every weight."""
    gradients: Weights = {}
    for (row, shared, bias), layer in reversed([*zip(layer_names(network), layers, strict=True)]):
        pooled = slopes.sum(axis=0)
        gradients[row] = flat(layer.rows).T @ flat(slopes)
        gradients[shared] = layer.context.T @ pooled
        gradients[bias] = pooled.sum(axis=0, keepdims=True)
        if layer is not layers[0]:
            slopes = (flat(slopes) @ network[row].T).reshape(layer.rows.shape)
            slopes += pooled @ (network[shared].T / FACE_COUNT)
            slopes *= layer.rows > 0
    return gradients
