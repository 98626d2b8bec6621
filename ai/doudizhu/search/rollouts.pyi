from collections.abc import Sequence

from ai.cancel import Cancel
from ai.doudizhu.search.seat import Seat
from ai.weights import Array
from core.doudizhu import Move

def try_plays(
    seat: Seat,
    moves: Sequence[Move],
    deals: Array,
    depth: int,
    cancel: Cancel,
    slack: float = 0,
    before: Sequence[Move] = (),
) -> Array: ...
def play_out(seat: Seat, moves: Sequence[Move], deal: Array, slack: float = 0) -> list[Move]: ...
