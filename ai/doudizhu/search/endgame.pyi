from collections.abc import Sequence

from ai.cancel import Cancel
from ai.doudizhu.search.seat import Seat
from ai.weights import Array
from core.doudizhu import Move

def solve(
    seat: Seat, moves: Sequence[Move], aim: int, budget: int, cancel: Cancel
) -> Array | None: ...
