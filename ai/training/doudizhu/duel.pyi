from ai.doudizhu.networks.model import Model
from ai.weights import Array

def duel(model: Model, rival: Model, deals: int, seed: int = 0) -> Array: ...
