"""Reviews each opponent's own games, for its accuracy and its mean cost.

`ai.training.remake` does it when they are stale.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import fmean

from ai import LEVELS, Bot, coach, make_bot, provenance
from ai.bots import opponents
from ai.cast import CAST
from ai.coach import editions
from ai.coach.levels import MEASURED
from ai.derived import Derived, Measurements
from ai.ladder import neighbours
from ai.play import play_out
from core import GAMES, Game, Start

SEAT = 0
ACCURACY_GAMES = {"dice": 6, "doudizhu": 30}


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


def verdicts_of(positions: Sequence[Game], table: Sequence[str]) -> list[coach.Verdict]:
    """As in the review of a person's game, without the work of finding its reasons."""
    turns = (turn for turn in coach.turns_of(positions, SEAT) if turn.view.legal_moves()[1:])
    return [coach.judge(turn.view, turn.move, against=("", *table)) for turn in turns]


def own_reviews(game: str, name: str, games: int) -> dict[str, float] | None:
    """A level plays against its own kind, and a character against its neighbours, as in a match."""
    others, scale = GAMES[game].seats - 1, coach.scale_of(game)
    table = neighbours(game, name, others) if name in CAST else [name] * others
    bots = [make_bot(game, player) for player in (name, *table)]
    deals = (GAMES[game].begin(Start(seed=f"accuracy-{name}-{n}")) for n in range(games))
    each = [verdicts_of([*play_out(deal, bots, until_over_for=SEAT)], table) for deal in deals]
    if (cost := scale.mean_cost(chain(*each))) is None:
        return None
    accuracy = fmean(found for found in map(scale.accuracy, each) if found is not None)
    return {"accuracy": round(accuracy, 3), "cost": round(cost, 2)}


@dataclass(frozen=True)
class Accuracy(Derived):
    name = "accuracy"

    def sources(self) -> provenance.Sources:
        return editions.sources(self.game)

    def measurements(self, names: Sequence[str] = (), scale: float = 1) -> Measurements:
        games = max(round(ACCURACY_GAMES[self.game] * scale), 1)
        return {n: partial(own_reviews, self.game, n, games) for n in names or opponents(self.game)}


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
