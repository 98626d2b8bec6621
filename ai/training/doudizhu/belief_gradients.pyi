from ai.doudizhu.networks.model import Model
from ai.weights import Array

class BeliefGradients:
    gradients: dict[str, list[Array]]
    losses: tuple[float, float]
    def __init__(self, model: Model, games: int, seed: int) -> None: ...
