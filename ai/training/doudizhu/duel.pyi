from ai.doudizhu.networks.model import Model
from ai.doudizhu.search.seat import Seat
from ai.weights import Array
from core.doudizhu import Move

def duel(model: Model, rival: Model, deals: int, seed: int = 0) -> Array: ...
def duel_after(seat: Seat, move: Move, deals: Array, rival: Model, slack: float = 0) -> Array: ...
