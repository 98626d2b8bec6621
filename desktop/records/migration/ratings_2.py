"""The ratings that the release with schema 2 showed. It stored none, and worked them out.

This is that release's scale and arithmetic. It must not follow the ladder's, which change.
"""

from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter

from desktop.records.ratings import game_fields
from desktop.records.storage.schema import Row

_START, _LOWEST, _FULL_STAKE = 700, 500, 900
_LUCK_KEPT = 0.2
_CAST = ("pip", "mei", "tomas", "bao", "rosa", "jun", "diego", "amara", "lan", "omar", "wu", "yun")
_RATINGS = {
    "dice": (797, 902, 990, 1067, 1203, 1346, 1410, 1495, 1624, 1702, 1770, 1895),
    "doudizhu": (737, 949, 1016, 1095, 1220, 1318, 1386, 1479, 1591, 1716, 1793, 1899),
}
_RATING_PER_POINT = {"dice": 5.9, "doudizhu": 200.38}
_CARD_YARDSTICK = 1742
_FIRST_PLACE = 300  # points, at dice


def steps(rated: Iterable[Row], edges: Mapping[str, float]) -> Iterator[Row]:
    """A step for each of the history's rows in `rated`. `edges` are by their ids."""
    in_order = sorted(rated, key=itemgetter("finished", "id"))
    for game in _RATINGS:
        yield from _climb((row for row in in_order if row["game"] == game), edges)


def _climb(rated: Iterable[Row], edges: Mapping[str, float]) -> Iterator[Row]:
    previous, rating, owed, rank = "", _START, 0.0, 0
    for played, row in enumerate(rated):
        share = max(1 / 6 / (1 + played / 24), 1 / 25)
        stake = round(_FULL_STAKE * share)
        most_to_lose = min(stake, rating - _LOWEST)
        if row["forfeit"]:
            change = -most_to_lose
        else:
            beyond = _strength_shown(row, edges.get(row["id"])) - rating
            owed += share * (beyond - owed)
            change = round(owed) if owed * beyond > 0 else 0
            change = min(max(change, 1 if row["won"] else -most_to_lose), stake)
            owed -= change
        after = rating + change
        rank = max(rank, sum(after >= rung for rung in _RATINGS[row["game"]]))
        moved = {"before": rating, "after": after, "estimate": after + owed, "rank": rank}
        yield game_fields(row) | {"previous": previous, "played": played + 1} | moved
        previous, rating = row["id"], after


def _strength_shown(row: Row, edge: float | None) -> float:
    game, points = row["game"], row["points"]
    table = sorted(_RATINGS[game][_CAST.index(name)] for name in row["players"] if name)
    if game == "dice":
        points, yardstick = min(points, _FIRST_PLACE) - _FIRST_PLACE / 2, table[1]
    else:
        yardstick = _CARD_YARDSTICK
    by_result = sum(table) / len(table) + _RATING_PER_POINT[game] * points
    if edge is None:
        return float(by_result)
    by_moves = yardstick + _RATING_PER_POINT[game] * edge
    return float(by_moves + _LUCK_KEPT * (by_result - by_moves))
