"""The registry. Shared code asks it for a game's parts, and never names a game."""

from desktop.games.dice.kind import Dice
from desktop.games.doudizhu.kind import DouDizhu
from desktop.parts.kind import GameKind

GAMES: dict[str, GameKind] = {kind.name: kind for kind in (Dice(), DouDizhu())}
