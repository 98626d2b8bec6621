"""A small network with a row for each face. The rows share their weights and see their mean."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from ai import weights
from ai.dice.master.features import FACE_FEATURES, SLOTS, TABLE_FEATURES, Sight
from ai.weights import Array, Weights

MODEL = "dice"
POLICY, PREDICTOR = "policy.", "predictor."  # what the names of its two networks' arrays begin with

# A row's first outputs are its bids' logits, its shares of the two calls' logits and, in the
# policy, its share of the round's value.
CALL_OUTPUTS = slice(SLOTS, SLOTS + 2)
VALUE_OUTPUT = CALL_OUTPUTS.stop
FORBIDDEN = np.float32(-1e4)


class Layer(NamedTuple):
    """What a layer was given."""

    rows: Array
    context: Array


def read_network(arrays: Weights, prefix: str) -> Weights:
    """One network among the arrays of a model or of a training run."""
    arrays = weights.with_prefix(prefix, arrays)
    network = {name: arrays[name] for layer in layer_names(arrays) for name in layer}
    if "context0" not in network:
        raise ValueError("these weights are not a Liar's Dice model")
    if (len(network["row0"]), len(network["context0"])) != (FACE_FEATURES, TABLE_FEATURES):
        raise ValueError("this Liar's Dice model was made for other features")
    return network


@cache
def shipped_network(prefix: str) -> Weights:
    return read_network(weights.load(weights.shipped(MODEL)), prefix)


def layer_names(network: Weights) -> Iterator[tuple[str, str, str]]:
    """Each layer's weights for the row, for the context, and its bias."""
    depth = sum(name.startswith("context") for name in network)
    return ((f"row{n}", f"context{n}", f"bias{n}") for n in range(depth))


def forward(network: Weights, sight: Sight) -> tuple[Array, list[Layer]]:
    """The outputs by face and round, and every layer's inputs."""
    layers: list[Layer] = []
    rows, context = sight.faces, sight.table
    for row, shared, bias in layer_names(network):
        if layers:
            context = mean_over_faces(np.maximum(rows, 0, out=rows), sight)
        layers.append(Layer(rows, context))
        rows = (flat(rows) @ network[row]).reshape(*rows.shape[:2], -1)
        rows += context @ network[shared] + network[bias]
    return rows, layers


def mean_over_faces(rows: Array, sight: Sight) -> Array:
    shares = sight.in_play / sight.in_play.sum(axis=0)
    mean: Array = (shares.T[:, None] @ rows.swapaxes(0, 1))[:, 0]
    return mean


def value_of(outputs: Array, sight: Sight) -> Array:
    return mean_over_faces(outputs[:, :, VALUE_OUTPUT, None], sight)[:, 0]


def flat(rows: Array) -> Array:
    return rows.reshape(-1, rows.shape[-1])


def log_chances(outputs: Array, sight: Sight) -> Array:
    of_calls = (outputs[:, :, CALL_OUTPUTS] * sight.in_play[:, :, None]).sum(axis=0)
    logits = np.concatenate([*outputs[:, :, :SLOTS], of_calls], axis=1)
    logits = np.where(sight.allowed, logits, FORBIDDEN)
    logits -= logits.max(axis=1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
    return logits
