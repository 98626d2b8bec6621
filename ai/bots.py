"""The opponents of both games, by name."""

from collections.abc import Callable
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import core
from ai.cancel import Cancel
from ai.cast import CAST, has_ladder, level_like
from assets import ASSETS
from core import Move, View
from core.seeds import Stream

EDITION = 2  # of the Daily bots: raise it whenever the play of a level below Master changes
MASTER = "master"

# Each game's bots are in `ai.NAME.levels` and `ai.NAME.master`, which are imported on first use.
LEVELS: dict[str, tuple[str, ...]] = {
    "dice": ("easy", "medium", "hard", MASTER),
    "doudizhu": ("learner", "steady", "expert", MASTER),
}

# The Masters' files in assets/models.
CLASSIC_MODELS = {"dice": ("dice.npz", "dice-duels.npz"), "doudizhu": ("doudizhu.npz",)}
VARIANT_MODELS = {"dice": (), "doudizhu": ("doudizhu-variants.npz",)}
# The compiled modules that each Master imports, by their folder in the game's package.
_MASTER_ENGINES: dict[str, dict[str, tuple[str, ...]]] = {
    "dice": {},
    "doudizhu": {
        "engine": ("moves", "plan", "wild_plays"),
        "networks": ("belief_features", "features", "model", "network"),
        "search": ("beliefs", "endgame", "openings", "rollouts", "seat"),
    },
}


class Unavailable(RuntimeError):
    """A level that this installation cannot load."""


class Bot(Protocol):
    def choose(self, view: Any, seed: int, cancel: Cancel | None = None) -> Move:
        """The move for the seat to act. The same view and seed give the same move."""


class SimpleBot(NamedTuple):
    """A bot made of one quick function of a view and a seeded random stream."""

    game: str
    decide: Callable[[Any, Stream], Move]

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        if game_of(view) != self.game:
            raise ValueError(f"a {self.game} bot was given a view of {game_of(view)}")
        if view.to_act != view.seat:
            raise ValueError(f"seat {view.seat} is not to act")
        if cancel:
            cancel.check()
        return self.decide(view, Stream(f"choice/{seed}"))


def make_bot(game: str, level: str) -> Bot:
    """One of `opponents(game)`, by name. Bots keep no state, so threads may share them."""
    _check_level(game, level)
    if level_like(game, level) != MASTER:
        if level in CAST:
            return _characters(f"ai.{game}.cast")[level]
        return SimpleBot(game, import_module(f"ai.{game}.levels").LEVELS[level].choose)
    try:
        master: Bot = import_module(f"ai.{game}.master").Master()
    except (ImportError, OSError, ValueError) as cause:
        raise Unavailable(f"the {game} Master cannot be loaded: {cause}") from cause
    return _characters(f"ai.{game}.master.pupils").get(level, master) if level in CAST else master


def _characters(module: str) -> dict[str, Bot]:
    bots: dict[str, Bot] = import_module(module).BOTS
    return bots


def opponents(game: str) -> tuple[str, ...]:
    """The levels, and then the characters."""
    return LEVELS[game] + CAST * has_ladder(game)


def is_available(game: str, level: str) -> bool:
    """Whether `level` is installed. Nothing is loaded, so this is quick."""
    _check_level(game, level)
    if level_like(game, level) != MASTER:
        return True
    models, package = ASSETS / "models", Path(__file__).parent / game
    files = CLASSIC_MODELS[game] + VARIANT_MODELS[game]
    return all((models / name).is_file() for name in files) and all(
        PathFinder.find_spec(name, [str(package / folder)])
        for folder, names in _MASTER_ENGINES[game].items()
        for name in names
    )


def game_of(view: View) -> str:
    """The name of the game that `view` shows."""
    for game in LEVELS:
        if isinstance(view, getattr(core, game).View):
            return game
    raise TypeError(f"expected one seat's view, not {type(view).__name__}")


def _check_level(game: str, level: str) -> None:
    if game not in LEVELS:
        raise ValueError(f"unknown game {game!r}: choose from {', '.join(LEVELS)}")
    if level not in (known := opponents(game)):
        raise ValueError(f"unknown {game} level {level!r}: choose from {', '.join(known)}")
