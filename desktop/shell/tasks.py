"""Slow work in the thread pool, with its answers back on the window's thread."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QThreadPool, Signal

from ai.cancel import Cancel, Cancelled

T = TypeVar("T")
PAUSE_SECONDS = 0.1


class _Relay(QObject):
    """Carries calls to the window's thread. It is never deleted, so a worker can always post."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._deliver)  # queued, since only workers post

    def _deliver(self, call: Callable[[], None]) -> None:
        call()


_relay = _Relay()


class _PausingCancel(Cancel):
    """A worker that checks it also sleeps, for as long as `pause_workers` has asked."""

    busy_until = 0.0

    def check(self) -> None:
        if (wait := self.busy_until - time.monotonic()) > 0:
            time.sleep(wait)
        super().check()


def pause_workers() -> None:
    """Briefly pauses all workers. Call as an animation starts: its first frames need the GIL."""
    _PausingCancel.busy_until = time.monotonic() + PAUSE_SECONDS


class Tasks(QObject):
    """The background work of `owner`, the widget that shows the answers. It ends with its owner.

    After `cancel`, no earlier answer is ever delivered.
    """

    def __init__(self, owner: QObject, pool: QThreadPool | None = None) -> None:
        super().__init__(owner)
        self.destroyed.connect(lambda: self.close())  # a method would be disconnected by then
        self._pool = pool or QThreadPool.globalInstance()
        self._cancel = _PausingCancel()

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
            _relay.posted.emit(lambda: cancel.flag[0] or call())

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
        if not self._cancel.flag[0]:  # a flag that is already set means closed, and stays
            self._cancel.set()
            self._cancel = _PausingCancel()

    def close(self) -> None:
        """As `cancel`, and for good: work that a stray timer begins later is dropped too."""
        self._cancel.set()


def _raise(error: Exception) -> None:
    raise error
