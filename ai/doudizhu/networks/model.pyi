from collections.abc import Mapping

from ai.weights import Array

def input_sizes() -> dict[str, int]: ...

class Model:
    def __init__(self, weights: Mapping[str, Array], kernels: str | None = None) -> None: ...
