"""The opponents and hints of Liar's Dice."""

from ai.dice.levels import hints
from ai.dice.odds import chance

__all__ = ["chance", "hints"]
