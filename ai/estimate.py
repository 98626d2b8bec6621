"""What a Master expects of a move."""

from typing import NamedTuple


class Estimate(NamedTuple):
    points: float  # expected game points for the seat that moves
    error: float  # standard error of the difference in points from the best move
    win_chance: float
