"""The Dailies: where each stands, its board, and result codes."""

from desktop.records.dailies.days import (
    ONE_DAY,
    Status,
    best_streak,
    finished_days,
    latest_day,
    own_records,
    status,
    streak,
)

__all__ = [
    "ONE_DAY",
    "Status",
    "best_streak",
    "finished_days",
    "latest_day",
    "own_records",
    "status",
    "streak",
]
