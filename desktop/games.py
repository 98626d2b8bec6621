"""The games on offer."""

from desktop.dice import Dice
from desktop.doudizhu import DouDizhu
from desktop.table.kind import GameKind

GAMES: dict[str, GameKind] = {kind.name: kind for kind in (Dice(), DouDizhu())}
