"""The player's longest run of right answers in each game's trainer."""

from desktop.records.learning import achievements
from desktop.records.store import Store

PREFIX, NAME = "trainer.", "run"


def best_run(store: Store, game: str) -> int:
    """0 until an answer has been right."""
    return achievements.scores(store, game, PREFIX).get(NAME, 0)


def note_run(store: Store, game: str, length: int) -> None:
    """A run that is no longer than the best changes nothing."""
    achievements.earn(store, game, PREFIX + NAME, length)
