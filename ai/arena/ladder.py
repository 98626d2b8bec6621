"""Measures the ratings of the ladder.

The ratings are those that best explain the points of matches among the characters. Each also plays
a table of the one three rungs down. Name characters to play only their matches again.
"""

import argparse
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ai.arena.match import Match, play_match
from ai.arena.report import Z_95, Interval, interval, intervals
from ai.bots import Unavailable
from ai.cast import CAST, MEASURED
from ai.dice.bulk.games import places
from ai.dice.master.opponents import styles_of
from ai.ladder import above_par
from core.dice import PLACE_POINTS

Lineup: TypeAlias = tuple[str, ...]  # one character, and then those who fill its table

MIDDLE, STEP = 1350, 100  # the mean of the ratings, and their mean rise from rung to rung
REACH = 3  # rungs
SEED = "ladder"
DEALS = {"dice": 2000, "doudizhu": 600}
CARD_TABLE = "jun"  # all meet the same one, since an edge depends on how the others bid
SEARCHERS = CAST[-2:]  # at cards they are slow, and their edges vary little
FEWER = 4  # times the deals do for them, and for a match that plays each deal in every seat


class Fit(NamedTuple):
    ratings: list[Interval]
    per_point: float
    yardstick: float  # the rating that no points stand for, where all have the same yardstick


def rated_lineups(game: str) -> list[Lineup]:
    """At dice one habit feeds on another, so a table of one character would mislead."""
    if game != "dice":
        return [(name, CARD_TABLE) for name in CAST]
    below = [(CAST[rung], *CAST[:rung][-REACH:]) for rung in range(2, len(CAST))]
    return below + [CAST[rung:][: 1 + REACH] for rung in range(len(CAST) - 2)]


def rated_match(game: str, lineup: Lineup, deals: int, jobs: int = 1) -> tuple[int, Interval]:
    """Dice is played in bulk, often enough for its luck to cancel. Cards go by the coach's edge."""
    if game == "dice":
        return scored_match(game, lineup, deals)
    deals = max(deals // FEWER, 2) if lineup[0] in SEARCHERS else deals
    return deals, intervals(play_match(Match(game, "edge", lineup, SEED), deals, jobs))["edge"]


def scored_match(game: str, lineup: Lineup, deals: int, jobs: int = 1) -> tuple[int, Interval]:
    """The deals played, and the points above par that were really scored."""
    if game == "dice":
        one, *rest = (style for name in lineup for style in styles_of(name))
        finished = places(one, rest, deals).tolist()
        return deals, interval([[above_par(game, PLACE_POINTS[place])] for place in finished])
    deals = max(deals // FEWER, 2)
    return deals, intervals(play_match(Match(game, "hands", lineup, SEED), deals, jobs))["points"]


def fit(game: str, matches: Mapping[Lineup, Interval]) -> Fit:
    """By least squares. The intervals widen if the matches disagree by more than their luck."""
    who = np.array([[n == one for n in CAST] for one, *_ in matches], float)
    if game == "dice":  # points won from the others, and not an edge on one yardstick
        who -= [[(n in rest) / len(rest) for n in CAST] for _, *rest in matches]
    points, margins = np.array([*matches.values()]).T
    errors = margins / Z_95
    solver = np.linalg.pinv(who / errors[:, None], rcond=1e-9)
    strengths = solver @ (points / errors)
    misfit = (((who @ strengths - points) / errors) ** 2).sum() / (len(matches) - len(CAST) + 1)
    rungs = np.arange(len(CAST)) - (len(CAST) - 1) / 2
    slope = rungs / (rungs @ rungs)
    per_point, middle = STEP / (slope @ strengths), strengths.mean()
    # The scale comes from the same matches, so what shifts or stretches it moves no rating.
    stretch = np.outer(strengths - middle, slope @ solver) * per_point / STEP
    sway = per_point * np.linalg.norm(solver - solver.mean(axis=0) - stretch, axis=1)
    ratings = MIDDLE + per_point * (strengths - middle)
    spreads = Z_95 * abs(sway) * max(misfit, 1) ** 0.5
    return Fit([*map(Interval, ratings, spreads)], per_point, MIDDLE - per_point * middle)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    game, deals = options.game, DEALS[options.game] if options.deals is None else options.deals
    if unknown := set(options.names) - set(CAST):
        parser.error(f"no such character: {', '.join(sorted(unknown))}")
    if deals < 2 or options.jobs < 1:
        parser.error("--deals must be at least 2, and --jobs at least 1")
    earlier = _read(options.file).get(game, {})

    def update(
        title: str, lineups: Iterable[Lineup], play: Callable[..., tuple[int, Interval]]
    ) -> dict[str, Any]:
        kept = {}
        for lineup in lineups:
            match = earlier.get(title, {}).get(key := " ".join(lineup))
            if not match or set(lineup) & set(options.names or CAST):
                count, points = play(game, lineup, deals, options.jobs)
                match = {"deals": count, "points": _rounded(points)}
            kept[key], (one, *rest) = match, lineup
            print(f"{title}: {one} against {', '.join(rest)}: {Interval(*match['points'])}")
        return kept

    try:
        rated = update("rated", rated_lineups(game), rated_match)
        scored = update("three down", zip(CAST[REACH:], CAST, strict=False), scored_match)
    except Unavailable as error:
        parser.error(str(error))
    found = {tuple(key.split()): Interval(*match["points"]) for key, match in rated.items()}
    ratings, per_point, yardstick = fit(game, found)
    by_name = {name: [*map(round, rating)] for name, rating in zip(CAST, ratings, strict=True)}
    for name, (rating, margin) in by_name.items():
        print(f"{name:<6}{rating:>5} ± {margin}")
    if any(lower.mean >= higher.mean for lower, higher in pairwise(ratings)):
        print("The ratings do not rise: play more deals, or change a character.")
    measured = {"rating per point": round(per_point, 2), "ratings": by_name}
    if game != "dice":
        measured["yardstick"] = round(yardstick)
    measured |= {"rated": rated, "three down": scored}
    options.file.write_text(json.dumps(_read(options.file) | {game: measured}) + "\n", "utf-8")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m ai.arena.ladder", description=__doc__)
    add = parser.add_argument
    add("game", choices=DEALS)
    add("names", nargs="*", metavar="NAME", help=f"of {' '.join(CAST)}; default: all")
    add("--deals", "--games", type=int, help=f"in each match; default: {DEALS}")
    add("--jobs", type=int, default=1, help="processes to play cards in; default: 1")
    add("--file", type=Path, default=MEASURED, help="to update; default: the app's")
    return parser


def _rounded(figure: Interval) -> list[float]:
    """A margin of nothing would have endless weight."""
    return [round(figure.mean, 3), max(round(figure.margin, 3), 0.001)]


def _read(file: Path) -> dict[str, Any]:
    return dict(json.loads(file.read_text("utf-8"))) if file.exists() else {}


if __name__ == "__main__":
    main()
