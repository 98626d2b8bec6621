"""The form of a reason. Each game has its own kinds and figures, and the app has the words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, TypeVar

Figure = int | float | str
"""A count, a chance, or cards or a move in notation. One whose name ends in `seat` is a seat."""


class Fault(Enum):
    """A game's kinds of mistake derive from this. Kept reviews hold their values."""

    @property
    def is_finding(self) -> bool:
        """Whether it only reports the play-outs, because no idea accounts for them."""
        return False


class Merit(Enum):
    """What can be said for a move. A game's kinds derive from this, and are kept likewise."""


class Forced(Merit):
    ONLY_MOVE = "only_move"


Kind = TypeVar("Kind", bound=Fault | Merit, covariant=True)


@dataclass(frozen=True, init=False)
class Explanation(Generic[Kind]):
    """A claim, and the figures that its sentence quotes.

    A figure is of the move in question. Its `better_` twin is the same figure of the coach's move.
    """

    kind: Kind
    figures: Mapping[str, Figure] = field(hash=False)

    def __init__(self, kind: Kind, /, **figures: Figure) -> None:
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "figures", figures)

    def __getitem__(self, name: str) -> Any:
        return self.figures[name]
