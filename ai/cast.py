"""The twelve characters of the ladder, and what `python -m ai.arena.ladder` measured of them."""

import json
from functools import cache
from typing import Any, NamedTuple

from assets import ASSETS

MEASURED = ASSETS / "ladder.json"

CAST = (
    *("pip", "mei", "tomas", "bao", "rosa", "jun"),
    *("diego", "amara", "lan", "omar", "wu", "yun"),
)  # weakest first

# The level that each plays most like. Those like the Master need its model; the last is the Master.
_LIKE = {
    "dice": ("easy",) * 3 + ("medium",) * 2 + ("hard",) * 3 + ("master",) * 4,
    "doudizhu": ("learner",) * 3 + ("steady",) * 3 + ("expert",) + ("master",) * 5,
}


class Opponent(NamedTuple):
    name: str
    rating: int
    margin: int  # half the width of the rating's 95% interval


def has_ladder(game: str) -> bool:
    return game in _LIKE


@cache
def roster(game: str) -> tuple[Opponent, ...]:
    """The ladder of a game, weakest first. `make_bot` and `against=` take each one's name."""
    if not has_ladder(game):
        raise ValueError(f"unknown game {game!r}: choose from {', '.join(_LIKE)}")
    return tuple(Opponent(name, *_measured()[game]["ratings"][name]) for name in CAST)


def level_like(game: str, name: str) -> str:
    """The level that a character plays most like. Any other name is returned as it is."""
    return _LIKE[game][CAST.index(name)] if name in CAST and has_ladder(game) else name


@cache
def _measured() -> dict[str, Any]:
    return dict(json.loads(MEASURED.read_text("utf-8")))
