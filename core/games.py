"""Every game, by name."""

from core import dice, doudizhu
from core.protocols import Rules

GAMES: dict[str, Rules] = {rules.name: rules for rules in (dice.RULES, doudizhu.RULES)}
