"""Which way of playing a table gets when its route names none."""

from collections.abc import Callable

from desktop.records import Counting, matches
from desktop.shell.routes import AtTable
from desktop.table.ways.casual import Casual
from desktop.table.ways.daily import Daily, DailyPractice
from desktop.table.ways.match import InMatch
from desktop.table.ways.rated import InRatedMatch, RatedGame
from desktop.table.ways.shared import Shared
from desktop.table.ways.tutored import Tutored
from desktop.table.ways.way import Playing, Way

SAVED_WAYS: dict[Counting, Callable[[], Way]] = {
    Counting.LEARN: Tutored,
    Counting.CASUAL: Casual,
    Counting.RATED: InRatedMatch,
    Counting.MATCH: InMatch,
    Counting.CHALLENGE: InMatch,
    Counting.SHARED: Shared,
    Counting.DAILY: Daily,
    Counting.PRACTICE: DailyPractice,
}


def way_of(route: AtTable) -> Way:
    if isinstance(route, Playing):
        return route.way
    table = route.table
    if table.is_scratch:
        return Way()
    if table.slot.rated and not matches.is_a_deal(table):
        return RatedGame()
    return SAVED_WAYS[table.slot.counting]()
