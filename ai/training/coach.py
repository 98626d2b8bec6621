"""Measures what the coach says of each opponent. `ai.training.remake` does it when that is stale.

`accuracy` is what an opponent gets in its own games. `chances` learns how a chance to win at cards
among Masters turns out against that opponent.
"""

import argparse
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from ai import LEVELS, Bot, coach, make_bot, provenance
from ai.bots import MASTER
from ai.cast import CAST
from ai.coach import editions
from ai.coach.advisor import SEED
from ai.coach.doudizhu.chances import terms
from ai.coach.levels import MEASURED
from ai.coach.review import accuracy_of
from ai.derived import Derived, Measurements
from ai.move_values import estimates, master
from ai.play import play_out
from core import GAMES, Game, Move, Start, View

SEAT = 0
ACCURACY_GAMES = {"dice": 16, "doudizhu": 20}
CHANCES_HANDS = 1500
CORRECTED = (*LEVELS["doudizhu"], *CAST[:8])  # the other characters borrow the Master's correction
JUDGED = {"dice": 0.3, "doudizhu": 0.6}  # the share of turns, since one game's are much alike
STATED = 0.25  # likewise. A fixed number from each hand would give short hands too much weight.
PRIOR = 4.0  # of a penalty that holds each weight near zero, where hands are few
NEWTON_STEPS = 12
ROUGH_EFFORT = 0.2


def play(name: str, seed: str, own: Bot, others: Bot) -> list[Game]:
    """The positions of a classic game, until the score of `SEAT` is final."""
    game = GAMES[name].begin(Start(seed=seed))
    bots = [own if seat == SEAT else others for seat in range(game.seats)]
    return list(play_out(game, bots, until_over_for=SEAT))


def sampled_turns(
    positions: Sequence[Game], share: float, seats: Iterable[int] = (SEAT,)
) -> list[coach.PlayedTurn]:
    chance = random.Random(positions[0].start.seed)
    turns = (turn for seat in seats for turn in coach.turns_of(positions, seat))
    return [turn for turn in turns if chance.random() < share]


def reviewed_games(game: str, name: str, games: int) -> Iterator[list[coach.Decision]]:
    """Some of the decisions in each of an opponent's games against its own kind."""
    bot = make_bot(game, name)
    for number in range(games):
        turns = sampled_turns(play(game, f"accuracy-{number}", bot, bot), JUDGED[game])
        yield list(coach.review((t for t in turns if t.view.legal_moves()[1:]), against=name))


def accuracy(game: str, name: str, games: int) -> float | None:
    verdicts = (made.verdict for one in reviewed_games(game, name, games) for made in one)
    found = [accuracy_of(game, verdict) for verdict in verdicts if verdict.grade.counts]
    return round(float(np.mean(found)), 3) if found else None


def chances(game: str, name: str, games: int) -> list[float] | None:
    """The likeliest weights for `ai.coach.doudizhu.chances`, by Newton's method."""
    turns = (turn for hand in foretold(game, name, games, "chances") for turn in hand)
    samples = [(terms(view, chance), won) for view, chance, won in turns if 0 < chance < 1]
    if not samples:
        return None
    by_term, won = (np.array(part, float) for part in zip(*samples, strict=True))
    weights = np.zeros(by_term.shape[1])
    for _ in range(NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-by_term[:, 0] - by_term @ weights))
        slope = by_term.T @ (won - expected) - PRIOR * weights
        curvature = by_term.T * expected * (1 - expected) @ by_term + PRIOR * np.eye(len(weights))
        weights += np.linalg.solve(curvature, slope)
    return list(weights.round(3).tolist())


def rough_chance(view: View, move: Move, against: str) -> float:
    """Among Masters. It is noisier than the coach's, but far less so than a hand's result."""
    return estimates(view, SEED, ROUGH_EFFORT, None, [move], against)[move].win_chance


def foretold(
    game: str, name: str, hands: int, seed: str
) -> Iterator[list[tuple[Any, float, bool]]]:
    """For some turns of each hand: the view, its chance among Masters, and whether the seat won.

    The Master without its search stands in for a player who follows the coach: it is quick. At
    the Masters' table that would favour the landlord, since search helps the peasants more. There
    all three search, and each seat counts as a hand.
    """
    others, seats = make_bot(game, name), range(3) if name == MASTER else [SEAT]
    own = others if name == MASTER else master(game).Master(search=False)
    for number in range(ceil(hands / len(seats))):
        positions = play(game, f"{seed}-{number}", own, others)
        yield [
            (view, rough_chance(view, move, name), positions[-1].scores[view.seat] > 0)
            for _, view, move in sampled_turns(positions, STATED, seats)
        ]


@dataclass(frozen=True)
class Accuracy(Derived):
    name = "accuracy"

    def sources(self) -> provenance.Sources:
        return editions.sources(self.game)

    def measurements(self, names: Sequence[str] = (), scale: float = 1) -> Measurements:
        games = max(round(ACCURACY_GAMES[self.game] * scale), 1)
        return {n: partial(accuracy, self.game, n, games) for n in names or LEVELS[self.game]}


@dataclass(frozen=True)
class Chances(Derived):
    name = "chances"

    def sources(self) -> provenance.Sources:
        return provenance.of_models(self.game)

    def measurements(self, names: Sequence[str] = (), scale: float = 1) -> Measurements:
        hands = max(round(CHANCES_HANDS * scale), 1)
        return {n: partial(chances, self.game, n, hands) for n in names or CORRECTED}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.coach", description=__doc__)
    add = parser.add_argument
    add("game", choices=LEVELS)
    add("names", nargs="*", metavar="NAME", help="the opponents; default: all that are shipped")
    add("--only", choices=[Chances.name, Accuracy.name])
    add("--scale", type=float, default=1, help="times the usual number of games")
    add("--file", type=Path, default=MEASURED, help="to update; default: the app's")
    options = parser.parse_args(arguments)
    for kind in (Chances, Accuracy) if options.game == "doudizhu" else (Accuracy,):
        if options.only in (None, kind.name):
            part, results = kind(options.game, options.file), {}
            for name, measure in part.measurements(options.names, options.scale).items():
                if (found := measure()) is not None:
                    print(options.game, kind.name, name, found, flush=True)
                    results[name] = found
            part.update(results)


if __name__ == "__main__":
    main()
