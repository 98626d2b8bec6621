from collections.abc import Sequence

from ai.cancel import Cancel
from ai.doudizhu.master.seat import Seat
from ai.weights import Array
from core.doudizhu import Move

def try_plays(
    seat: Seat, moves: Sequence[Move], seed: int, deals: range, depth: int, cancel: Cancel
) -> Array: ...
