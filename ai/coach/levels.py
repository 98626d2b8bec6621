"""What has been measured at each opponent's table, by `python -m ai.training.coach`."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from ai.cast import level_like
from ai.estimate import Against, checked_name
from assets import ASSETS

MEASURED = ASSETS / "coach.json"


def usual_accuracy(game: str, against: Against) -> float | None:
    """What these opponents get in their own games. None if none of them has been measured."""
    names = [against] if isinstance(against, str) else against
    found = measured(game, [checked_name(game, name) for name in names], "accuracy")
    return sum(found) / len(found) if found else None


def measured(game: str, names: Sequence[str], figure: str) -> list[Any]:
    """For each of `names` that has it. A character that has not goes by the level it is like."""
    by_name = _kept_figures(game).get(figure, {})
    known = (name if name in by_name else level_like(game, name) for name in names)
    return [by_name[name] for name in known if name in by_name]


def shipped_figures(game: str) -> dict[str, dict[str, Any]]:
    """By figure and by opponent, as the file is now."""
    return dict(json.loads(MEASURED.read_text("utf-8")).get(game, {}))


_kept_figures = cache(shipped_figures)
