"""Bids to judge. They are made at random, so the plain odds are all that there is to know."""

from fractions import Fraction
from typing import NamedTuple

from ai.dice.odds import SIDES, chance
from core.dice import CLASSIC, FACES, Bid, Turn, View
from core.seeds import Stream


class Level(NamedTuple):
    run: int  # from which it applies
    bands: int  # the answers, which share the chances from 0 to 1 evenly
    margin: Fraction  # that the chance keeps from the edge between two answers
    reach: Fraction  # the furthest that it is from even
    cups: range  # the dice in each


LEVELS = (
    Level(0, 2, Fraction(22, 100), Fraction(49, 100), range(1, 4)),
    Level(4, 2, Fraction(8, 100), Fraction(30, 100), range(2, 6)),
    Level(10, 4, Fraction(5, 100), Fraction(49, 100), range(1, 6)),
    Level(20, 5, Fraction(3, 100), Fraction(49, 100), range(2, 6)),
)


class Judging(NamedTuple):
    view: View
    bands: int

    @property
    def bid(self) -> Bid:
        return self.view.bids[-1].bid

    @property
    def chance(self) -> Fraction:
        return chance(self.view, self.bid)

    @property
    def band(self) -> int:
        """The right answer, counted from the least likely."""
        return int(self.chance * self.bands)


def level_at(run: int) -> Level:
    return next(level for level in reversed(LEVELS) if run >= level.run)


def draw(level: Level, stream: Stream) -> Judging:
    """Each answer is as likely as any other. The other cups are never thrown."""
    band = stream.below(level.bands)
    edges = [Fraction(at, level.bands) for at in range(1, level.bands)]
    while True:
        judging = Judging(_random_view(level, stream), level.bands)
        clear = all(abs(judging.chance - edge) >= level.margin for edge in edges)
        if judging.band == band and clear and abs(judging.chance - Fraction(1, 2)) <= level.reach:
            return judging


def _random_view(level: Level, stream: Stream) -> View:
    counts = tuple(level.cups[stream.below(len(level.cups))] for _ in range(CLASSIC.seats))
    cup = tuple(sorted(1 + stream.below(SIDES) for _ in range(counts[0])))
    bid = Bid(1 + stream.below(sum(counts)), FACES[stream.below(len(FACES))])
    return View(0, cup, counts, (Turn(len(counts) - 1, bid),), to_act=0)
