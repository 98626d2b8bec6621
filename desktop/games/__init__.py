"""The games on offer."""

from desktop.games.dice import Dice
from desktop.games.doudizhu import DouDizhu
from desktop.parts.kind import GameKind

GAMES: dict[str, GameKind] = {kind.name: kind for kind in (Dice(), DouDizhu())}
