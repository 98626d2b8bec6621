"""Everyone who can enter a match, by name."""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module

from ai.arena import yardsticks
from ai.bots import Bot, SimpleBot, Unavailable, make_bot, opponents
from ai.dice import styles

_YARDSTICKS: dict[str, dict[str, Callable[[], Bot]]] = {
    "dice": {
        "odds": lambda: SimpleBot("dice", yardsticks.odds),
        "greedy": lambda: SimpleBot("dice", yardsticks.greedy),
        "reader": lambda: SimpleBot("dice", yardsticks.reader),
        "bold": styles.Bold,
        "timid": styles.Timid,
        "echo": styles.Echo,
        "trapper": styles.Trapper,
        "sheriff": styles.Sheriff,
        "mule": styles.Mule,
        "contrarian": styles.Contrarian,
        "bully": styles.Bully,
        "burnt": styles.Burnt,
        "climber": styles.Climber,
        "averager": styles.Averager,
        "flatterer": styles.Flatterer,
        "actor": styles.Actor,
        "fuse": styles.Fuse,
    },
    "doudizhu": {
        "master-bare": lambda: import_module("ai.doudizhu.master").Master(search=False),
        "rlcard": lambda: SimpleBot("doudizhu", import_module("ai.arena.rlcard_agent").rule_agent),
    },
}


def entrants(game: str) -> dict[str, Callable[[], Bot]]:
    return {
        **{name: partial(make_bot, game, name) for name in opponents(game)},
        "random": lambda: SimpleBot(game, yardsticks.random_move),
        **_YARDSTICKS[game],
    }


@cache
def make_player(game: str, name: str) -> Bot:
    """One of `entrants(game)`, or for `module:function` whatever bot that function returns."""
    module, _, function = name.partition(":")
    if not function and name not in entrants(game):
        raise ValueError(f"unknown {game} bot {name!r}: choose from {', '.join(entrants(game))}")
    try:
        make = getattr(import_module(module), function) if function else entrants(game)[name]
        bot: Bot = make()
    except (ImportError, AttributeError, OSError) as cause:
        raise Unavailable(f"{name} cannot be loaded: {cause}") from cause
    return bot
