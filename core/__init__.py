"""The rules of both games. Standard library only: no files, clock or Qt."""

from core import dice, doudizhu
from core.errors import IllegalMove, Reason
from core.protocols import Game, Move, Rules, View

GAMES: dict[str, Rules] = {rules.name: rules for rules in (dice.RULES, doudizhu.RULES)}

__all__ = ["GAMES", "Game", "IllegalMove", "Move", "Reason", "Rules", "View", "dice", "doudizhu"]
