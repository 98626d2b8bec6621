"""What has been measured at each opponent's table, by `python -m ai.training.coach`."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from ai.estimate import Against
from assets import ASSETS

MEASURED = ASSETS / "coach.json"


def usual_accuracy(game: str, against: Against) -> float | None:
    """What these opponents get in their own games. None if none of them has been measured."""
    found = measured(game, [against] if isinstance(against, str) else against, "accuracy")
    return sum(found) / len(found) if found else None


def measured(game: str, names: Sequence[str], figure: str) -> list[Any]:
    """For each of `names` that has it."""
    by_name = _shipped().get(game, {}).get(figure, {})
    return [by_name[name] for name in names if name in by_name]


@cache
def _shipped() -> dict[str, dict[str, dict[str, Any]]]:
    return dict(json.loads(MEASURED.read_text("utf-8")))
