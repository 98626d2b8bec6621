"""Each level's accuracy in its own games, as `python -m ai.training.coach` measured it."""

import json
from functools import cache
from statistics import mean

from ai.cast import level_like
from ai.estimate import Against, checked_name
from assets import ASSETS

MEASURED = ASSETS / "coach.json"


def usual_accuracy(game: str, against: Against) -> float | None:
    """What these opponents get; a character goes by the level it is like. None for strangers."""
    given, by_name = [against] if isinstance(against, str) else against, _accuracies(game)
    names = (checked_name(game, name) for name in given)
    known = (name if name in by_name else level_like(game, name) for name in names)
    found = [by_name[name] for name in known if name in by_name]
    return mean(found) if found else None


@cache
def _accuracies(game: str) -> dict[str, float]:
    return dict(json.loads(MEASURED.read_text("utf-8")).get(game, {}).get("accuracy", {}))
