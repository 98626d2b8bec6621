"""Every recorded game is reviewed as it ends, so drills and progress need no asking for."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QThreadPool

from ai.cancel import Cancel
from desktop.records import PLAYER, Record, Store
from desktop.shell.tasks import Tasks
from desktop.ui import memory

if TYPE_CHECKING:
    from ai.coach import Decision


class Coaching:
    """Reviews outlive pages. They have a thread of their own, so a bot never waits behind one."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = QThreadPool()
        self._thread.setMaxThreadCount(1)
        self._waiting: dict[str, Tasks] = {}  # by record

    @property
    def idle(self) -> bool:
        return not self._waiting

    def review(self, record: Record) -> None:
        if record.id not in self._waiting:
            tasks = self._waiting[record.id] = Tasks(self._thread)
            tasks.run(partial(self._decisions, record), partial(self._keep, record))

    def drop(self, record: Record) -> None:
        if tasks := self._waiting.pop(record.id, None):
            tasks.cancel()

    def close(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].cancel()
        self._thread.waitForDone()

    def _decisions(self, record: Record, cancel: Cancel) -> "list[Decision] | None":
        """None if the review is already kept."""
        from ai import coach
        from desktop.records import reviews

        turns = coach.turns_of(record.positions(), PLAYER)
        if reviews.kept(self._store, record, turns) is not None:
            return None
        return list(coach.review(turns, cancel))

    def _keep(self, record: Record, decisions: "list[Decision] | None") -> None:
        from desktop.records import reviews

        del self._waiting[record.id]
        if decisions is not None:
            reviews.keep(self._store, record, decisions)
        memory.give_back()
