"""The opponents and hints of Dou Dizhu."""

from ai.doudizhu.levels import LEVELS, hints
from ai.doudizhu.plans import fewest_plays

__all__ = ["LEVELS", "fewest_plays", "hints"]
