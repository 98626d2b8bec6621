"""A small network with a row for each face. The rows share their weights and see their mean."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ai.dice.master.features import SLOTS, Sight, options
from ai.weights import Array, Weights

# A row's outputs: its bids' logits, its shares of the call's logit and of the round's value,
# and beliefs about the hidden dice, which are learnt only to shape the layers before them.
CALL_OUTPUT = SLOTS
VALUE_OUTPUT = SLOTS + 1
BELIEF_OUTPUTS = slice(SLOTS + 2, None)
FORBIDDEN = np.float32(-1e4)


class Layer(NamedTuple):
    """What a layer was given."""

    rows: Array
    context: Array


def layer_names(network: Weights) -> Iterator[tuple[str, str, str]]:
    """Each layer's weights for the row, for the context, and its bias."""
    depth = sum(name.startswith("bias") for name in network)
    return ((f"row{n}", f"context{n}", f"bias{n}") for n in range(depth))


def forward(network: Weights, sight: Sight) -> tuple[Array, list[Layer]]:
    """The outputs by face and round, and every layer's inputs."""
    layers: list[Layer] = []
    rows, context = sight.faces, sight.table
    for row, shared, bias in layer_names(network):
        if layers:
            context = np.maximum(rows, 0, out=rows).mean(axis=0)
        layers.append(Layer(rows, context))
        rows = (flat(rows) @ network[row]).reshape(*rows.shape[:2], -1)
        rows += context @ network[shared] + network[bias]
    return rows, layers


def flat(rows: Array) -> Array:
    return rows.reshape(-1, rows.shape[-1])


def log_chances(outputs: Array, allowed: Array) -> Array:
    logits = options(outputs[:, :, :SLOTS], outputs[:, :, CALL_OUTPUT].sum(axis=0))
    logits = np.where(allowed, logits, FORBIDDEN)
    logits -= logits.max(axis=1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
    return logits
