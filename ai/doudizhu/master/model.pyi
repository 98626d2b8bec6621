from collections.abc import Mapping

from ai.weights import Array, Weights

class Model:
    def __init__(self, weights: Mapping[str, Array], kernels: str | None = None) -> None: ...
    @property
    def weights(self) -> Weights: ...
