from ai.doudizhu.networks.model import Model
from ai.weights import Array

def bidder_gradient(model: Model, deals: int, seed: int) -> list[Array]: ...
