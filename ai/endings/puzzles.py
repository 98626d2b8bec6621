"""The puzzles that come with the app. Reading them needs neither numpy nor the compiled engine."""

import json
from functools import cache
from typing import NamedTuple

from assets import ASSETS
from core import Start
from core.doudizhu import Game
from core.doudizhu.positions import begin

PUZZLES = ASSETS / "puzzles.json"


class Puzzle(NamedTuple):
    """Seat 0 is to act, and has exactly one winning move."""

    position: str  # as in `core.Start`. It also names the puzzle, for keeping progress
    solution: str  # that move
    difficulty: float  # in bits: see `solver.difficulty`

    def game(self) -> Game:
        return begin(Start(position=self.position))


@cache
def chapters() -> dict[str, tuple[Puzzle, ...]]:
    """By name: the landlord's, then a peasant's. After a mixed first one, each run easy to hard."""
    stored = json.loads(PUZZLES.read_text("utf-8"))
    return {name: tuple(Puzzle(*row) for row in rows) for name, rows in stored.items()}
