"""How the player is improving, by the kept reviews and the rated games."""

from datetime import date
from typing import NamedTuple

from ai.coach import edition
from core.options import CLASSIC
from desktop.records.ladder import Step, climb
from desktop.records.statistics import ALL, RATED, Filter
from desktop.records.store import Store

LATEST_GAMES = 5000  # that progress is drawn from, which bounds its cost
TREND_POINTS = 60
LEAST_WINDOW = 10  # games


class Progress(NamedTuple):
    games: int
    window: int  # games in each point of the trend
    trend: list[tuple[int, date, float]]  # a game's number and day, and the loss per decision


class _Reviewed(NamedTuple):
    decisions: int
    given_away: float
    day: str
    edition: int


def progress(store: Store, chosen: Filter) -> Progress:
    """Over the reviewed games that had no hint. Safe on a worker thread."""
    latest = store.db.aggregate(
        "SELECT decisions, given_away, local_day, edition FROM"
        f" (SELECT rowid AS picked, sequence, local_day FROM games WHERE {chosen.where}"
        " AND NOT assisted ORDER BY sequence DESC LIMIT :latest)"
        " CROSS JOIN reviews ON key = (SELECT key FROM games WHERE rowid = picked)"
        " WHERE decisions > 0 ORDER BY sequence",
        chosen.values | {"latest": LATEST_GAMES},
    )
    rows = [_Reviewed(*row) for row in latest]
    costed = [row for row in rows if row.edition == edition(chosen.game)]  # on today's scale
    window = max(LEAST_WINDOW, len(costed) // 10)
    trend = []
    for end in reversed(range(len(costed), 0, -(len(costed) // TREND_POINTS + 1))):
        games = costed[max(0, end - window) : end]
        loss = sum(row.given_away for row in games) / sum(row.decisions for row in games)
        trend.append((end, date.fromisoformat(games[-1].day), loss))
    return Progress(len(rows), window, trend)


def climb_in(store: Store, chosen: Filter) -> list[Step]:
    """The steps of the rating that a filter selects."""
    if chosen.mode not in (ALL, RATED) or chosen.rules != CLASSIC:
        return []
    return [step for step in climb(store, chosen.game) if step.day >= (chosen.since or date.min)]
