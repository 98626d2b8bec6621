"""What the coach says of the player: the rating, and the cost of a decision."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from ai.coach import scale_of
from desktop.parts.ranks import rank_text
from desktop.records.ladder import Step
from desktop.records.learning.progress import Progress
from desktop.screens.statistics.figures import Series
from desktop.screens.statistics.panels import Chart
from desktop.ui.formats import date_text, number
from desktop.ui.i18n import tr


def rating_panels(climb: Sequence[Step]) -> list[QFrame]:
    """None until a rated game has been played."""
    if not climb:
        return []
    standings = [climb[0].before, *(step.after for step in climb)]
    days = [date_text(step.day) for step in (climb[0], *climb)]
    games, ratings = [it.played for it in standings], [float(it.rating) for it in standings]
    note = f"{number(ratings[-1])} · {rank_text(standings[-1].rank)}"
    chart, limits = Chart(), (min(ratings) - 1, max(ratings) + 1)
    chart.show_series(Series(tr("Your rating"), note, games, ratings, days, number, limits))
    return [chart]


def progress_panels(game: str, progress: Progress) -> list[QFrame]:
    """None until a game has been reviewed."""
    if not progress.trend:
        return []
    numbers, days, losses = zip(*progress.trend, strict=True)
    note = tr("The mean cost of a decision; lower is better")
    values = [scale_of(game).per_stake * loss for loss in losses]
    chart = Chart()
    write = partial(number, decimals=1)
    chart.show_series(
        Series(
            tr("Given away"), note, [*numbers], values, [*map(date_text, days)], write, finest=0.1
        )
    )
    return [chart]
