"""The course: each game's ideas, and the positions that teach them. It takes no search.

A game's package, `ai.lessons.NAME`, lists its `IDEAS`. `ai.training.course` mines the positions
from the games of its `tables.play(idea, seed)`, which yields the positions of one seeded game.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from ai.bots import LEVELS
from ai.coach import Fault
from ai.derived import read_json
from ai.lessons.lesson import SEAT, Exercise, Idea, Lesson, Rule
from assets import ASSETS
from core import View

__all__ = ["SEAT", "Exercise", "Idea", "Lesson", "Rule", "course", "idea_of", "ideas"]

PART = "course"  # of a game's section in its file


@cache
def course(game: str) -> tuple[Lesson, ...]:
    """The lessons of a game, in teaching order."""
    taught, mined = ideas(game), read_json(file_of(game)).get(game, {}).get(PART, {})
    return tuple(Lesson.read(game, it, mined[it.name]) for it in taught if it.name in mined)


def ideas(game: str) -> tuple[Idea, ...]:
    """In teaching order."""
    if game not in LEVELS:
        raise ValueError(f"unknown game {game!r}: choose from {', '.join(LEVELS)}")
    package = f"ai.lessons.{game}"
    return tuple(import_module(package).IDEAS) if find_spec(package) else ()


def idea_of(fault: Fault, view: View) -> Idea | None:
    """The idea whose lesson cures this kind of mistake, and speaks of this kind of turn.

    Of two, the one whose rule applies here.
    """
    cures = (it for game in LEVELS for it in ideas(game) if fault in it.faults and it.turns(view))
    return max(cures, key=lambda it: bool(it.rule(view)), default=None)


def file_of(game: str) -> Path:
    return ASSETS / "course" / f"{game}.json"
