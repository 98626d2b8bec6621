from collections.abc import Sequence

from ai.doudizhu.master.model import Model
from core.doudizhu import Move, View

class Seat:
    def __init__(self, model: Model, view: View) -> None: ...
    def scores(self, moves: Sequence[Move]) -> list[float]: ...
