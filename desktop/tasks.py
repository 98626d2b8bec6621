"""Slow work in the thread pool, with its answers back on the window's thread."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal

from ai.cancel import Cancel, Cancelled

T = TypeVar("T")


class _Postbox(QObject):
    """Outlives every page, so that a worker never signals a deleted object."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, call: Callable[[], None]) -> None:
        call()


_postbox = _Postbox()


class Tasks:
    """One owner's background work. After `cancel`, no earlier answer is ever delivered."""

    def __init__(self, pool: QThreadPool | None = None) -> None:
        self._pool = pool or QThreadPool.globalInstance()
        self._cancel = Cancel()

    def run(self, work: Callable[[Cancel], T], then: Callable[[T], object]) -> None:
        """`work` must not touch widgets."""
        self.stream(lambda cancel: [work(cancel)], then)

    def stream(
        self,
        work: Callable[[Cancel], Iterable[T]],
        each: Callable[[T], object],
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """As `run`, for work that yields its answers one by one."""
        cancel = self._cancel

        def post(call: Callable[[], object]) -> None:
            _postbox.posted.emit(lambda: cancel.flag[0] or call())

        def job() -> None:
            try:
                cancel.check()
                for answer in work(cancel):
                    cancel.check()
                    post(partial(each, answer))
                post(done)
            except Cancelled:
                pass
            except Exception as error:
                post(partial(_raise, error))

        self._pool.start(job)

    def cancel(self) -> None:
        self._cancel.set()
        self._cancel = Cancel()


def _raise(error: Exception) -> None:
    raise error
