"""Everyone who can enter a match, by name."""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from ai.arena import yardsticks
from ai.bots import LEVELS, Bot, SimpleBot, Unavailable, make_bot
from core import Move
from core.seeds import Stream


def entrants(game: str) -> dict[str, Callable[[], Bot]]:
    makers: dict[str, Callable[[], Bot]] = {
        level: partial(make_bot, game, level) for level in LEVELS[game]
    }
    makers["master-bare"] = partial(_bare_master, game)
    simple: dict[str, Callable[[Any, Stream], Move]] = {"random": yardsticks.random_move}
    if game == "dice":
        simple |= DICE_YARDSTICKS
        if find_spec("ai.dice.styles"):
            simple |= import_module("ai.dice.styles").STYLES
    else:
        makers["rlcard"] = _rlcard
    return makers | {name: partial(SimpleBot, game, decide) for name, decide in simple.items()}


DICE_YARDSTICKS = {
    "odds": yardsticks.odds,
    "greedy": yardsticks.greedy,
    "reader": yardsticks.reader,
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


def _bare_master(game: str) -> Bot:
    bot: Bot = import_module(f"ai.{game}.master").Master(search=False)
    return bot


def _rlcard() -> Bot:
    return SimpleBot("doudizhu", import_module("ai.arena.rlcard_agent").rule_agent)
