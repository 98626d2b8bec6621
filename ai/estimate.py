"""What a Master expects of a move."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Against: TypeAlias = str | Sequence[str]
"""Who is at the table: one name for all, or one for each seat. The mover's own is not read."""

ORDINARY = "ordinary"  # the name for someone unknown, who may have any of several common styles


class Estimate(NamedTuple):
    points: float  # expected game points for the seat that moves
    error: float  # standard error of the difference in points from the best move
    win_chance: float
