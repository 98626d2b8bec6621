from ai.doudizhu.master.model import Model
from ai.weights import Array

def bidding_lessons(
    model: Model, deals: int, seed: int
) -> tuple[Array, list[int], Array, Array]: ...
