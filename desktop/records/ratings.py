"""Rating steps as they are stored. Each is a fact, which nothing later works out again."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from desktop.records.storage.schema import Row


def step_row(
    rated: Row, previous: str, played: int, before: int, after: int, estimate: float
) -> Row:
    """The step that the history's row `rated` made, after the step whose id is `previous`."""
    return {
        "id": rated["id"],
        "game": rated["game"],
        "sequence": rated["sequence"],
        "day": rated["local_day"],
        "previous": previous,
        "played": played,
        "before": before,
        "after": after,
        "estimate": estimate,
        "strength": None,
    }


def main_line(steps: Iterable[Row]) -> list[Row]:
    """The steps of one game that lead to its rating, oldest first.

    Two installations that were played apart each made a line of steps. The longer one counts, or
    else the later. A step that was lost leaves a gap, and changes no other.
    """
    line: list[Row] = []
    latest_first = sorted(steps, key=itemgetter("played", "sequence", "id"), reverse=True)
    for _, rivals in groupby(latest_first, itemgetter("played")):
        wanted = line[-1]["previous"] if line else None
        line.append(max(rivals, key=lambda step: step["id"] == wanted))
    return line[::-1]
