"""What the page says about a player's statistics: headlines, breakdowns and trends."""

from collections.abc import Callable
from typing import NamedTuple

from core.options import CLASSIC
from desktop.games import GAMES
from desktop.parts.figures import Breakdown, Fact, Share
from desktop.records.statistics import ALL, DAILY, Statistics
from desktop.ui.formats import NOTHING, date_text, number, percent
from desktop.ui.i18n import tr


class Headline(NamedTuple):
    caption: str
    figure: str
    note: str


class Series(NamedTuple):
    """A line to plot. `labels` names each point's place on the time axis."""

    title: str
    note: str
    x: list[int]
    y: list[float]
    labels: list[str]
    write: Callable[[float], str]  # a value in words
    limits: tuple[float, float] | None = None  # of the values; by default, theirs and zero
    finest: float = 1  # the smallest step that `write` tells apart


def out_of(part: int, whole: int) -> str:
    return tr("{part} of {whole}").format(part=number(part), whole=number(whole))


def headlines(stats: Statistics) -> list[Headline]:
    kind, sums = GAMES[stats.filter.game], stats.sums
    odd_ones = tr("Forfeited {forfeits}, assisted {assisted}").format(
        forfeits=number(sums["forfeits"]), assisted=number(sums["assisted"])
    )
    average = kind.points_text(sums["points"] / stats.games, kind.decimals)
    total = tr("{points} in all").format(points=kind.points_text(sums["points"]))
    longest = tr("Longest: {count}", "streak").format(count=number(stats.best_streak))
    wins = sums["wins"]
    streak = tr("Unassisted streak") if sums["assisted"] else tr("Winning streak")
    return [
        Headline(kind.parts.figures.games_caption(), number(stats.games), odd_ones),
        Headline(tr("Win rate"), percent(wins / stats.games), out_of(wins, stats.games)),
        Headline(tr("Average points"), average, total),
        Headline(streak, number(stats.streak), longest),
    ]


def trends(stats: Statistics) -> list[Series]:
    kind, trend = GAMES[stats.filter.game], stats.trend
    adds_up = kind.parts.figures.running_total
    x, days = [moment.number for moment in trend], [date_text(moment.day) for moment in trend]
    if stats.games <= stats.window:
        note = tr("Average so far")
    else:
        note = kind.parts.figures.average_note().format(count=number(stats.window))
    scores = [moment.total if adds_up else moment.average for moment in trend]
    rates = [moment.win_rate for moment in trend]
    points_note = tr("Running total") if adds_up else note
    return [
        Series(tr("Win rate"), note, x, rates, days, percent, (0, 1), 0.01),
        Series(tr("Points"), points_note, x, scores, days, kind.points_text),
    ]


def breakdowns(stats: Statistics) -> list[Breakdown]:
    kind = GAMES[stats.filter.game]
    return [*kind.parts.figures.breakdowns(stats, kind.mode_name), _bests(stats)]


def _bests(stats: Statistics) -> Breakdown:
    kind, best, daily = GAMES[stats.filter.game], stats.best, stats.best_daily
    score = kind.points_text(best.points) if best else NOTHING
    lines: list[Share | Fact] = [
        Fact(tr("Highest score"), score, best.id if best else ""),
        Fact(tr("Longest winning streak"), number(stats.best_streak)),
    ]
    if stats.filter.mode in (ALL, DAILY) and stats.filter.rules == CLASSIC:
        lines += [
            Fact(tr("Best Daily"), NOTHING if daily is None else kind.points_text(daily)),
            Fact(tr("Longest Daily streak"), tr("%n day(s)", "", stats.best_daily_streak)),
        ]
    return Breakdown(tr("Bests"), tr("Without assisted and practice games"), lines)
