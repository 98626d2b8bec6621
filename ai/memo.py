"""A cache for work that can be cancelled. `lru_cache` would make the `Cancel` part of its key."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """Keeps the latest `size` results. Two threads may do the same work; both get the first's."""

    def __init__(self, size: int) -> None:
        self._results_for = lru_cache(size)(lambda _key: list[T]())

    def get(self, key: Any, work: Callable[[], T]) -> T:
        results = self._results_for(key)
        if not results:
            results.append(work())
        return results[0]

    def clear(self) -> None:
        self._results_for.cache_clear()
