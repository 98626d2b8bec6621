from collections.abc import Sequence

from ai.cancel import Cancel

class Search:
    positions_left: int
    def __init__(
        self,
        hands: Sequence[Sequence[int]],
        landlord: int,
        to_act: int,
        standing: Sequence[int],
        standing_seat: int,
        cancel: Cancel,
    ) -> None: ...
    def wins(self, ranks: Sequence[int]) -> bool | None: ...
    def ease(self, ranks: Sequence[int]) -> float | None: ...
