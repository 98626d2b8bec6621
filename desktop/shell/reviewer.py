"""The work of one background review."""

from collections.abc import Callable
from functools import partial

from ai import coach
from ai.cancel import Cancel
from desktop.records import PLAYER, Record, Store, reviews


def review(store: Store, record: Record, cancel: Cancel) -> Callable[[], None]:
    """Runs in the pool, and gives what the window's thread must do to keep the review."""
    turns = coach.turns_of(record.positions(), PLAYER)
    if reviews.kept(store, record, turns) is not None:
        return lambda: None
    return partial(reviews.keep, store, record, list(coach.review(turns, cancel, record.players)))
