"""What the coach makes of one move."""

from enum import Enum
from typing import NamedTuple

from ai.coach.reasons import Tip
from core import Move


class Grade(Enum):
    FORCED = "forced"
    MOOT = "moot"  # there was a choice, but it made no difference
    BEST = "best"
    FINE = "fine"
    SLIP = "slip"
    BLUNDER = "blunder"

    @property
    def counts(self) -> bool:
        """Whether the move says anything of the player."""
        return self not in (Grade.FORCED, Grade.MOOT)

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.SLIP, Grade.BLUNDER)

    @property
    def is_blunder(self) -> bool:
        return self is Grade.BLUNDER


class Option(NamedTuple):
    move: Move
    points: float
    win_chance: float


class Verdict(NamedTuple):
    grade: Grade
    played: Option
    best: Option  # the first hint. An equal move may show a hair more, within the noise.
    cost: float = 0.0  # in game points: the part of the gap that is held against the move
    stake: int = 1  # what the cost is measured against
    tip: Tip | None = None  # why the grade is milder than the gap

    @property
    def given_away(self) -> float:
        return self.cost / self.stake
