"""The Dailies: the strip on the home screen, and the page with the calendar and the boards."""

from typing import TYPE_CHECKING

from desktop.daily.strip import DailyStrip

if TYPE_CHECKING:
    from desktop.daily.page import DailyPage

__all__ = ["DailyPage", "DailyStrip"]


def __getattr__(name: str) -> object:
    """The page loads on first use, since the strip is on the start-up path."""
    if name != "DailyPage":
        raise AttributeError(name)
    from desktop.daily.page import DailyPage

    return DailyPage
