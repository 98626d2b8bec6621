from collections.abc import Sequence

from ai.cancel import Cancel
from ai.doudizhu.master.model import Model
from ai.weights import Array
from core.doudizhu import Move, View

def bid_scores(model: Model, view: View) -> list[float]: ...
def try_bids(
    model: Model,
    view: View,
    moves: Sequence[Move],
    seed: int,
    deals: range,
    depth: int,
    cancel: Cancel,
) -> Array: ...
