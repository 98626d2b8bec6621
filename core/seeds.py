"""Random draws derived from a seed text. Stored games rest on them, so they never change."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count
from typing import TypeVar

T = TypeVar("T")


def digest(text: str) -> bytes:
    return sha256(text.encode()).digest()


class Stream:
    """The bytes of SHA-256(`label/0`), SHA-256(`label/1`) and so on, drawn as small numbers."""

    def __init__(self, label: str) -> None:
        self._bytes: Iterator[int] = (
            byte for block in count() for byte in digest(f"{label}/{block}")
        )

    def below(self, n: int) -> int:
        """An unbiased number from 0 to `n - 1`, for `n` up to 256."""
        if not 1 <= n <= 256:
            raise ValueError(f"a draw has 1 to 256 outcomes, not {n}")
        limit = 256 - 256 % n
        return next(byte for byte in self._bytes if byte < limit) % n

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for i in range(len(order) - 1, 0, -1):
            j = self.below(i + 1)
            order[i], order[j] = order[j], order[i]
        return order


def bot_seed(game_seed: str, *position: int) -> int:
    """A 64-bit seed for one move. The hash is one-way, so it gives no deal away."""
    label = "/".join(["bot", game_seed, *map(str, position)])
    return int.from_bytes(digest(label)[:8], "big")
