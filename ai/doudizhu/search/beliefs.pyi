from ai.weights import Array

DEALS_A_BATCH: int

class Beliefs:
    def draw(self, seed: int, batch: int) -> Array: ...
