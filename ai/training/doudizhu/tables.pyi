from collections.abc import Callable

from numpy.typing import DTypeLike

from ai.doudizhu.master.model import Model
from ai.weights import Array

class Turns:
    arrays: dict[str, Array]

class Tables:
    model: Model
    turns: Turns
    def __init__(
        self,
        model: Model,
        count: int,
        seed: int,
        allocate: Callable[[tuple[int, ...], DTypeLike], Array],
    ) -> None: ...
    def line_up(self) -> tuple[Array, list[int], Array, list[int]]: ...
    def ask(self, start: int, stop: int) -> None: ...
    def play(self, scores: Array, temperature: float, start: int, stop: int) -> None: ...
