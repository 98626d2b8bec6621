"""Figures over the finished games that a filter selects.

SQLite does the counting, in a few passes over one covering index and without the GIL, so no query
here returns a row for every game.
"""

import json
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import accumulate
from typing import Any, NamedTuple

from ai.cast import has_ladder
from core.options import CLASSIC
from desktop.records import dailies
from desktop.records.rows import read_slot
from desktop.records.slots import Counting, Slot
from desktop.records.specs import GAME_SPECS
from desktop.records.storage.schema import HISTORY
from desktop.records.store import PLAYED_HERE, Store

ALL, DAILY, RATED = "all", "daily", "rated"
WINDOWS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000)  # games in a moving average
WINDOWS_PER_TREND = 8
MATCH = Counting.MATCH.value  # with challenges
TREND_POINTS = 120
DAY_LENGTH = len("2026-12-25")

_UNAIDED = "NOT assisted AND counting != 'practice'"  # what counts for streaks and bests
_TALLIES = {"wins": "won", "points": "points", "forfeits": "forfeit", "assisted": "assisted"}


@dataclass(frozen=True)
class Filter:
    game: str
    mode: str = ALL  # or DAILY, or a `Slot.mode`: its games outside the Dailies
    since: date | None = None  # the first day, by the player's clock at the time
    rules: str | None = CLASSIC  # None for any: for a list of games, never for sums

    @property
    def where(self) -> str:
        """A condition on `games`, to be run with `values`."""
        modes = {
            ALL: PLAYED_HERE,
            DAILY: "counting IN ('daily', 'practice')",
            MATCH: "counting IN ('match', 'challenge')",
        }
        mode = modes.get(self.mode, "counting = :counting AND level = :level")
        since = " AND local_day >= :since" if self.since else ""
        return f"game = :game AND rules = coalesce(:rules, rules) AND {mode}{since}"

    @property
    def values(self) -> dict[str, Any]:
        since = (self.since or date.min).isoformat()
        values = {"game": self.game, "rules": self.rules, "since": since}
        if self.mode in (ALL, DAILY):
            return values
        slot = Slot.of(self.game, self.mode)
        return values | {"counting": slot.counting.value, "level": slot.level}


class TrendPoint(NamedTuple):
    """Where things stood after one game."""

    number: int  # of the game, from 1
    day: date
    win_rate: float  # over the latest `Statistics.window` games
    average: float  # likewise
    total: int


class HistoryLine(NamedTuple):
    """A line of the history."""

    id: str
    slot: Slot
    rules: str
    finished: datetime
    points: int
    won: bool
    place: int | None
    role: str | None
    forfeit: bool
    assisted: bool


@dataclass(frozen=True)
class Statistics:
    filter: Filter
    games: int
    sums: dict[str, int]  # by the names in `_TALLIES` and the game's `GameSpec.sums`
    window: int
    trend: list[TrendPoint]
    streak: int  # wins in a row, up to the latest game
    best_streak: int
    best: HistoryLine | None  # the first game with the highest score
    best_daily: int | None
    best_daily_streak: int


def filter_modes(game: str) -> tuple[str, ...]:
    recorded = (mode for mode in GAME_SPECS[game].modes if Slot.of(game, mode).recorded)
    return (ALL, *recorded, *[RATED, MATCH] * has_ladder(game), DAILY)


def first_day(today: date, days: int | None) -> date | None:
    """The start of a period of `days` that ends today."""
    return today - timedelta(days - 1) if days else None


def last_played(store: Store, game: str) -> int | None:
    """The latest game's place in the order of play, which all games share."""
    where = f"game = ? AND {PLAYED_HERE} ORDER BY sequence DESC LIMIT 1"
    return next((row["sequence"] for row in store.db.select(HISTORY, where, [game])), None)


def rules_played(store: Store, chosen: Filter) -> list[str]:
    """In the filter's mode and period, the latest first."""
    query = f"SELECT rules FROM games WHERE {chosen.where} GROUP BY rules"
    values = chosen.values | {"rules": None}
    found = store.db.aggregate(f"{query} ORDER BY max(sequence) DESC", values)
    return [rules for (rules,) in found]


def statistics(store: Store, chosen: Filter) -> Statistics:
    """Slow on a long record, and safe on a worker thread."""
    sums = _TALLIES | dict(GAME_SPECS[chosen.game].sums)
    columns = ", ".join(f"total({expression})" for expression in sums.values())
    (totals,) = store.db.aggregate(
        f"SELECT {columns} FROM games WHERE {chosen.where}", chosen.values
    )
    # Each column comes back as one text, in the order of play.
    ((points, wins, days, unaided),) = store.db.aggregate(
        "SELECT json_group_array(points), group_concat(won, ''), group_concat(local_day, ''),"
        f" group_concat(won, '') FILTER (WHERE {_UNAIDED})"
        f" FROM (SELECT points, won, local_day, assisted, counting FROM games"
        f" WHERE {chosen.where} ORDER BY sequence)",
        chosen.values,
    )
    scores = json.loads(points)
    window = max(w for w in WINDOWS if w == WINDOWS[0] or w * WINDOWS_PER_TREND <= len(scores))
    runs = (unaided or "").split("0")
    best = _entries(store, chosen, f"{_UNAIDED} AND NOT forfeit", "points DESC, sequence", 1)
    best_daily, best_daily_streak = _daily_bests(store, chosen)
    return Statistics(
        filter=chosen,
        games=len(scores),
        sums={name: int(total) for name, total in zip(sums, totals, strict=True)},
        window=window,
        trend=_trend(scores, wins, days, window),
        streak=len(runs[-1]),
        best_streak=max(map(len, runs)),
        best=best[0] if best else None,
        best_daily=best_daily,
        best_daily_streak=best_daily_streak,
    )


def history(store: Store, chosen: Filter, count: int, skip: int = 0) -> list[HistoryLine]:
    """Newest first."""
    return _entries(store, chosen, "TRUE", "sequence DESC", count, skip)


def _entries(
    store: Store, chosen: Filter, condition: str, order: str, count: int, skip: int = 0
) -> list[HistoryLine]:
    # The index picks the games, so that only their long rows are read.
    rows = store.db.select(
        HISTORY,
        f"rowid IN (SELECT rowid FROM games WHERE {chosen.where} AND {condition}"
        f" ORDER BY {order} LIMIT :count OFFSET :skip) ORDER BY {order}",
        chosen.values | {"count": count, "skip": skip},
    )
    return [
        HistoryLine(
            row["id"],
            read_slot(row),
            row["rules"],
            datetime.fromisoformat(row["local_time"]),
            row["points"],
            row["won"],
            row["place"],
            row["role"],
            row["forfeit"],
            row["assisted"],
        )
        for row in rows
    ]


def _trend(scores: list[int], wins: str, days: str, window: int) -> list[TrendPoint]:
    """Evenly spaced games. A short record starts at its first game, with what average there is."""
    totals = list(accumulate(scores, initial=0))
    first = window if len(scores) >= 2 * window else 1
    span = len(scores) - first
    steps = min(span, TREND_POINTS - 1)
    trend = []
    for step in range(steps + 1):
        number = first + span * step // max(steps, 1)
        start = max(0, number - window)
        day = date.fromisoformat(days[(number - 1) * DAY_LENGTH : number * DAY_LENGTH])
        win_rate = wins.count("1", start, number) / (number - start)
        average = (totals[number] - totals[start]) / (number - start)
        trend.append(TrendPoint(number, day, win_rate, average, totals[number]))
    return trend


def _daily_bests(store: Store, chosen: Filter) -> tuple[int | None, int]:
    """The highest score of a first attempt, and the most days in a row."""
    if chosen.mode not in (ALL, DAILY) or chosen.rules != CLASSIC:
        return None, 0
    ((score, days),) = store.db.aggregate(
        "SELECT max(score), json_group_array(day) FROM attempts"
        " WHERE game = :game AND day >= :since AND score IS NOT NULL",
        chosen.values,
    )
    return score, dailies.best_streak(set(map(date.fromisoformat, json.loads(days))))
