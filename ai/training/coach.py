"""Measures each level's accuracy in its own games. `ai.training.remake` does it when stale."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import fmean

from ai import LEVELS, Bot, coach, make_bot, provenance
from ai.coach import editions
from ai.coach.levels import MEASURED
from ai.derived import Derived, Measurements
from ai.play import play_out
from core import GAMES, Game, Start

SEAT = 0
ACCURACY_GAMES = {"dice": 8, "doudizhu": 30}


def play(name: str, seed: str, own: Bot, others: Bot) -> list[Game]:
    """The positions of a classic game, until the score of `SEAT` is final."""
    game = GAMES[name].begin(Start(seed=seed))
    bots = [own if seat == SEAT else others for seat in range(game.seats)]
    return list(play_out(game, bots, until_over_for=SEAT))


def reviewed_games(game: str, name: str, games: int) -> Iterator[list[coach.Decision]]:
    """The decisions in each of an opponent's games against its own kind."""
    bot = make_bot(game, name)
    for number in range(games):
        turns = coach.turns_of(play(game, f"accuracy-{number}", bot, bot), SEAT)
        yield list(coach.review((t for t in turns if t.view.legal_moves()[1:]), against=name))


def accuracy(game: str, name: str, games: int) -> float | None:
    """The mean of what its reviews would show."""
    each = (coach.summarise(game, one, 0).accuracy for one in reviewed_games(game, name, games))
    found = [one for one in each if one is not None]
    return round(fmean(found), 3) if found else None


@dataclass(frozen=True)
class Accuracy(Derived):
    name = "accuracy"

    def sources(self) -> provenance.Sources:
        return editions.sources(self.game)

    def measurements(self, names: Sequence[str] = (), scale: float = 1) -> Measurements:
        games = max(round(ACCURACY_GAMES[self.game] * scale), 1)
        return {n: partial(accuracy, self.game, n, games) for n in names or LEVELS[self.game]}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.coach", description=__doc__)
    add = parser.add_argument
    add("game", choices=LEVELS)
    add("names", nargs="*", metavar="NAME", help="the opponents; default: all that are shipped")
    add("--scale", type=float, default=1, help="times the usual number of games")
    add("--file", type=Path, default=MEASURED, help="to update; default: the app's")
    options = parser.parse_args(arguments)
    part, results = Accuracy(options.game, options.file), {}
    for name, measure in part.measurements(options.names, options.scale).items():
        if (found := measure()) is not None:
            print(options.game, part.name, name, found, flush=True)
            results[name] = found
    part.update(results)


if __name__ == "__main__":
    main()
