"""The model file: a network, and how often each position loses the round in each layout."""

from functools import cache
from typing import NamedTuple, Self

from ai import weights
from ai.dice.master.features import FACE_FEATURES
from ai.dice.master.layouts import COUNTS
from ai.weights import Array, Weights

MODEL = "dice"
NETWORK_PREFIX = "network."
LOSERS = "losers"


class Model(NamedTuple):
    network: Weights
    losers: Array  # tallies from self-play, by layout and position

    @classmethod
    def read(cls, arrays: Weights) -> Self:
        network = with_prefix(NETWORK_PREFIX, arrays)
        if LOSERS not in arrays or "row0" not in network:
            raise ValueError("these weights are not a Liar's Dice model")
        if arrays[LOSERS].shape != COUNTS.shape or len(network["row0"]) != FACE_FEATURES:
            raise ValueError("this Liar's Dice model was made for other features")
        return cls(network, arrays[LOSERS])

    def arrays(self) -> Weights:
        return {NETWORK_PREFIX + name: x for name, x in self.network.items()} | {
            LOSERS: self.losers
        }

    def loser_chances(self) -> Array:
        chances: Array = self.losers / self.losers.sum(axis=1, keepdims=True)
        return chances


@cache
def shipped_model() -> Model:
    return Model.read(weights.load(weights.shipped(MODEL)))


def with_prefix(prefix: str, arrays: Weights) -> Weights:
    return {name.removeprefix(prefix): x for name, x in arrays.items() if name.startswith(prefix)}
