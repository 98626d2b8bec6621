"""What a game says of a player's statistics."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from desktop.records.statistics import HistoryLine, Statistics
from desktop.ui.i18n import tr


class Share(NamedTuple):
    """So many out of so many, drawn as a bar."""

    caption: str
    part: int
    whole: int


class Fact(NamedTuple):
    caption: str
    figure: str
    record_id: str = ""  # a game to replay


class Breakdown(NamedTuple):
    title: str
    note: str
    lines: list[Share | Fact]


class Figures(ABC):
    """The defaults suit a game that is played whole, for points that only go up."""

    running_total = False  # whether the chart of points adds them up, rather than averages them

    @abstractmethod
    def result_text(self, entry: HistoryLine) -> str:
        """How a game that was played out ended, for the history."""

    def breakdowns(self, stats: Statistics, mode_name: Callable[[str], str]) -> list[Breakdown]:
        return []

    def games_caption(self) -> str:
        return tr("Games")

    def average_note(self) -> str:
        return tr("Average over {count} games")
