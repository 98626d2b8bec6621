"""How the opponents fare in their own reviews, and the rating that goes with a mean cost."""

import json
from functools import cache
from math import sqrt
from statistics import linear_regression, mean

from ai.cast import roster
from ai.estimate import Against, checked_name
from assets import ASSETS

MEASURED = ASSETS / "coach.json"  # by `python -m ai.training.coach`


def usual_accuracy(game: str, against: Against) -> float | None:
    """What these opponents get. None for strangers."""
    given, by_name = [against] if isinstance(against, str) else against, _measured(game)
    names = (checked_name(game, name) for name in given)
    found = [by_name[name]["accuracy"] for name in names if name in by_name]
    return mean(found) if found else None


def rating_for(game: str, cost: float) -> float:
    """The rating of someone whose decisions have this mean cost."""
    slope, intercept = _cost_line(game)
    return (sqrt(cost) - intercept) / slope


def cost_for(game: str, rating: float) -> float:
    """The mean cost of the decisions of someone with this rating."""
    slope, intercept = _cost_line(game)
    return max(intercept + slope * rating, 0) ** 2


def _cost_line(game: str) -> tuple[float, float]:
    """The cost's square root falls about evenly from rung to rung.

    One line through all the characters evens out the luck in each one's few games.
    """
    names, ratings, _ = zip(*roster(game), strict=True)
    roots = [sqrt(_measured(game)[name]["cost"]) for name in names]
    return linear_regression(ratings, roots)


@cache
def _measured(game: str) -> dict[str, dict[str, float]]:
    return dict(json.loads(MEASURED.read_text("utf-8")).get(game, {}).get("accuracy", {}))
