"""A match's figures, with their 95% intervals."""

from collections.abc import Iterator, Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from ai.arena.protocols import DealLog

Z_95 = NormalDist().inv_cdf(0.975)
PERCENTILES = (50, 90, 99)


class Interval(NamedTuple):
    mean: float
    margin: float  # half the width of the 95% interval

    def __str__(self) -> str:
        return f"{self.mean:.3f} ± {self.margin:.3f}"


def intervals(logs: Sequence[DealLog]) -> dict[str, Interval]:
    names = dict.fromkeys(name for log in logs for name in log.measures)
    return {name: interval([o.measures.get(name, []) for o in logs]) for name in names}


def interval(deals: Sequence[Sequence[float]]) -> Interval:
    """The mean of all values. Games on one deal share its luck, so the deal is the sample."""
    count = sum(map(len, deals))
    mean = sum(map(sum, deals)) / count
    if sum(map(bool, deals)) < 2:
        return Interval(mean, inf)
    squares = sum((sum(values) - mean * len(values)) ** 2 for values in deals)
    return Interval(mean, Z_95 * sqrt(squares * len(deals) / (len(deals) - 1)) / count)


def report(logs: Sequence[DealLog]) -> Iterator[str]:
    for name, figure in intervals(logs).items():
        yield f"  {name:<22}{figure!s:>16}"
    yield "CPU ms a move"
    for bot in dict.fromkeys(bot for log in logs for bot in log.times):
        times = sorted(time / 1000 for o in logs for time in o.times.get(bot, []))
        points = "  ".join(f"{p}% {times[len(times) * p // 100]:.2f}" for p in PERCENTILES)
        yield f"  {bot:<13} mean {fmean(times):.2f}  {points}  most {times[-1]:.2f}"
