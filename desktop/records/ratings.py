"""Rating steps as they are stored. Each is a fact, which nothing later works out again."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from ai.ladder import Result
from desktop.records.storage.schema import Row


def game_fields(rated: Row) -> Row:
    """What a step says of a single game of the history, as versions without matches rated."""
    return {
        "id": rated["id"],
        "game": rated["game"],
        "sequence": rated["sequence"],
        "day": rated["local_day"],
        "rival": "",
        "result": (Result.WON if rated["won"] else Result.LOST).value,
        "given_up": rated["forfeit"],
        "cost": None,
        "edition": None,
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
