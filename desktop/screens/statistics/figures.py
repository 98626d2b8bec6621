"""What the viewer says about a player's statistics: headlines, breakdowns and trends."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from core.dice import PLACE_POINTS
from core.doudizhu import Bid
from desktop.games import GAMES
from desktop.games.dice.words import place_text
from desktop.games.doudizhu.words import move_text
from desktop.records import MODES
from desktop.records.statistics import ALL, DAILY, Statistics
from desktop.ui.formats import date_text, number, percent
from desktop.ui.i18n import tr

NOTHING = "–"


class Headline(NamedTuple):
    caption: str
    figure: str
    note: str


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


def points_text(game: str, points: float, decimals: int = 0) -> str:
    """Cards are scored either way, and dice only upwards."""
    return number(points, decimals, sign=game == "doudizhu")


def headlines(stats: Statistics) -> list[Headline]:
    game, sums, dice = stats.filter.game, stats.sums, stats.filter.game == "dice"
    odd_ones = tr("Forfeited {forfeits}, assisted {assisted}").format(
        forfeits=number(sums["forfeits"]), assisted=number(sums["assisted"])
    )
    average = points_text(game, sums["points"] / stats.games, 0 if dice else 1)
    total = tr("{points} in all").format(points=points_text(game, sums["points"]))
    longest = tr("Longest: {count}", "streak").format(count=number(stats.best_streak))
    wins = sums["wins"]
    return [
        Headline(tr("Games") if dice else tr("Hands"), number(stats.games), odd_ones),
        Headline(tr("Win rate"), percent(wins / stats.games), out_of(wins, stats.games)),
        Headline(tr("Average points"), average, total),
        Headline(tr("Winning streak"), number(stats.streak), longest),
    ]


def trends(stats: Statistics) -> list[Series]:
    trend, dice = stats.trend, stats.filter.game == "dice"
    x, days = [moment.number for moment in trend], [date_text(moment.day) for moment in trend]
    if stats.games <= stats.window:
        note = tr("Average so far")
    else:
        note = tr("Average over {count} games") if dice else tr("Average over {count} hands")
        note = note.format(count=number(stats.window))
    scores = [moment.average if dice else moment.total for moment in trend]
    rates = [moment.win_rate for moment in trend]
    write = partial(points_text, stats.filter.game)
    return [
        Series(tr("Win rate"), note, x, rates, days, percent, (0, 1), 0.01),
        Series(tr("Points"), note if dice else tr("Running total"), x, scores, days, write),
    ]


def breakdowns(stats: Statistics) -> list[Breakdown]:
    of_game = _dice if stats.filter.game == "dice" else _cards
    return [*of_game(stats.games, stats.sums), _bests(stats)]


def _dice(games: int, sums: dict[str, int]) -> list[Breakdown]:
    return [
        Breakdown(
            tr("Places"),
            "",
            [Share(place_text(place), sums[f"place {place}"], games) for place in PLACE_POINTS],
        ),
        Breakdown(
            tr("Calls and bluffs"),
            tr("A bluff is any false bid"),
            [
                Share(tr("Calls won"), sums["calls_won"], sums["calls"]),
                Share(tr("Bluffs not called"), sums["bluffs_won"], sums["bluffs"]),
                Fact(tr("Calls per game"), number(sums["calls"] / games, 1)),
                Fact(tr("Bluffs per game"), number(sums["bluffs"] / games, 1)),
            ],
        ),
        Breakdown(
            tr("Levels"),
            tr("Games won"),
            [
                Share(GAMES["dice"].mode_name(mode), sums[f"{mode} won"], sums[mode])
                for mode in MODES["dice"]
                if mode in sums
            ],
        ),
    ]


def _cards(hands: int, sums: dict[str, int]) -> list[Breakdown]:
    def average(points: int, count: int) -> str:
        return number(points / count, 1, sign=True) if count else NOTHING

    landlord, peasant = sums["landlord"], hands - sums["landlord"]
    landlord_points = sums["landlord points"]
    bids = [Share(move_text(Bid(n)), sums[f"bid {n} won"], sums[f"bid {n}"]) for n in (1, 2, 3)]
    return [
        Breakdown(
            tr("Landlord and peasant"),
            tr("Hands won"),
            [
                Share(tr("Landlord"), sums["landlord won"], landlord),
                Share(tr("Peasant"), sums["wins"] - sums["landlord won"], peasant),
                Fact(tr("Average points as landlord"), average(landlord_points, landlord)),
                Fact(
                    tr("Average points as peasant"),
                    average(sums["points"] - landlord_points, peasant),
                ),
            ],
        ),
        Breakdown(
            tr("Your bids"),
            tr("Hands won after each bid"),
            [*bids, Share(tr("Became landlord"), landlord, sum(bid.whole for bid in bids))],
        ),
        Breakdown(
            tr("Bombs and springs"),
            tr("Bombs played: {count}").format(count=number(sums["bombs"])),
            [
                Share(tr("Played a bomb"), sums["bombed"], hands),
                Share(tr("Won with a bomb"), sums["bombed won"], sums["bombed"]),
                Share(tr("Won by a spring"), sums["springs for"], hands),
                Share(tr("Lost to a spring"), sums["springs against"], hands),
            ],
        ),
    ]


def _bests(stats: Statistics) -> Breakdown:
    game, best, daily = stats.filter.game, stats.best, stats.best_daily
    score = points_text(game, best.points) if best else NOTHING
    lines: list[Share | Fact] = [
        Fact(tr("Highest score"), score, best.id if best else ""),
        Fact(tr("Longest winning streak"), number(stats.best_streak)),
    ]
    if stats.filter.mode in (ALL, DAILY):
        lines += [
            Fact(tr("Best Daily"), NOTHING if daily is None else points_text(game, daily)),
            Fact(tr("Longest Daily streak"), tr("%n day(s)", "", stats.best_daily_streak)),
        ]
    return Breakdown(tr("Bests"), tr("Without assisted and practice games"), lines)
