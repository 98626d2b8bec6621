"""Stopping a search from another thread."""


class Cancelled(Exception):
    """The work was stopped before it had an answer."""


class Cancel:
    """A request to stop, in a byte that compiled code can poll without the GIL."""

    def __init__(self) -> None:
        self.flag = bytearray(1)

    def set(self) -> None:
        self.flag[0] = 1

    def check(self) -> None:
        if self.flag[0]:
            raise Cancelled
