"""What the coach's reviews say of the player: points given away, and the commonest mistakes."""

from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.records.reviews import Progress
from desktop.screens.statistics.figures import NOTHING, Breakdown, Fact, Series, Share
from desktop.screens.statistics.panels import Chart, breakdown_panel
from desktop.table.grades import fault_title
from desktop.ui.formats import date_text, number
from desktop.ui.i18n import tr

FAULTS_SHOWN = 5
PER_HUNDRED = 100  # a card decision gives away only a small part of a stake


def progress_panels(game: str, progress: Progress) -> list[QFrame]:
    """None until a game has been reviewed."""
    if not progress.trend:
        return []
    dice = game == "dice"
    numbers, days, losses = zip(*progress.trend, strict=True)
    note = (
        tr("Points a decision; lower is better")
        if dice
        else tr("% of the stake a decision; lower is better")
    )
    values = [loss if dice else PER_HUNDRED * loss for loss in losses]
    chart = Chart()
    write = partial(number, decimals=1)
    chart.show_series(
        Series(
            tr("Given away"), note, [*numbers], values, [*map(date_text, days)], write, finest=0.1
        )
    )
    lines: list[Share | Fact] = [
        Share(fault_title(fault), count, progress.mistakes)
        for fault, count in progress.faults[:FAULTS_SHOWN]
    ]
    faults = Breakdown(
        tr("Commonest mistakes"), tr("In recent games"), lines or [Fact(tr("None so far"), NOTHING)]
    )
    return [chart, breakdown_panel(faults, lambda _: None)]
