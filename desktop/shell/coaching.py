"""Every recorded game is reviewed as it ends, so drills and progress need no asking for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QThreadPool

from ai.cancel import Cancel
from desktop.records import Record, Store
from desktop.shell.tasks import Tasks
from desktop.ui import memory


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
            tasks.run(partial(_review, self._store, record), partial(self._finish, record))

    def drop(self, record: Record) -> None:
        if tasks := self._waiting.pop(record.id, None):
            tasks.cancel()

    def close(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].cancel()
        self._thread.waitForDone()

    def _finish(self, record: Record, keep: Callable[[], None]) -> None:
        del self._waiting[record.id]
        keep()
        memory.give_back()


def _review(store: Store, record: Record, cancel: Cancel) -> Callable[[], None]:
    from desktop.shell.reviewer import review  # the coach is slow to load

    return review(store, record, cancel)
