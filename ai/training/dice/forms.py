"""Measures how often opponents lose a round to a player who follows the coach.

The coach's chances to win rest on these forms. `ai.training.remake` measures them when stale.
"""

import argparse
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ai import LEVELS, Bot, provenance, weights
from ai.cancel import Cancel
from ai.derived import MADE_FROM, Derived, Measurements, Results
from ai.dice.bulk.bot import StrategyBot
from ai.dice.master import chance_caught, chance_given_bids, estimate, pupils
from ai.dice.master.opponents import FORMS, known_names, styles_of
from ai.dice.master.prospects import Form, terms
from ai.estimate import ORDINARY
from ai.play import play_out
from ai.weights import Array
from core import dice

MEASURED = (*LEVELS["dice"], ORDINARY, *pupils.STRATEGIES)  # the rest borrow a level's form
GAMES = 120  # against each
BIDS_TRIED, EFFORT = 18, 0.1
PRIOR = 1.0  # of a penalty that holds each term of a form near zero, where rounds are few
NEWTON_STEPS = 12


class Round(NamedTuple):
    counts: Array  # by seat
    opener: Array
    lost: Array  # by seat: the dice lost, right on average


class QuickCoach(NamedTuple):
    """Plays about as well as the coach in a quarter of the time, by trying only the likely bids."""

    against: str

    def choose(self, view: dice.View, seed: int, cancel: Cancel | None = None) -> dice.Move:
        least = sum(view.counts) / 4 - 1
        bids = [bid for bid in view.raises() if bid.quantity >= least][:BIDS_TRIED]
        moves: list[dice.Move] = [*bids, dice.CALL] if view.standing else [*bids]
        found = estimate(view, seed, EFFORT, cancel, moves, self.against)
        return max(found, key=lambda move: found[move].points)


def rounds_against(name: str, number: int) -> Iterator[Round]:
    """The rounds of one game, with the coach in seat 0.

    Games begin with every size of cup: from full ones, the coach is seldom left with few dice.
    """
    rules = dice.HouseRules(dice=1 + number % dice.DICE_PER_CUP)
    styles, rng = styles_of(name), np.random.default_rng(number)
    rivals = (StrategyBot(styles[n]) for n in rng.integers(len(styles), size=dice.SEATS - 1))
    bots: list[Bot] = [QuickCoach(name), *rivals]
    played = play_out(dice.new_game(f"form-{name}-{number}", rules=rules), bots, until_over_for=0)
    risked = 0.0
    for before, after in pairwise(played):
        if before.to_act == 0:
            risked += _risk(before.view(0), after.moves[-1], name)
        if after.reveal:
            counts, lost = np.array(before.counts), np.eye(dice.SEATS)[after.reveal.loser]
            # Count the coach's chance of losing and not its result: the same mean, with less noise.
            luck = lost[0] - risked
            lost[0] = risked
            lost[1:] += luck * (counts[1:] > 0) / np.count_nonzero(counts[1:])
            yield Round(counts, np.array(after.reveal.bids[0].seat), lost)
            risked = 0


def _risk(view: dice.View, move: dice.Move, against: str) -> float:
    """The chance that `move` costs a die at once."""
    if isinstance(move, dice.Bid):
        return chance_caught(view, move, against)
    return chance_given_bids(view, view.bids[-1].bid, against)


def fit(rounds: Iterable[Round]) -> Form:
    """The likeliest form, by Newton's method."""
    counts, opener, lost = map(np.array, zip(*rounds, strict=True))
    by_term = np.stack(np.broadcast_arrays(*terms(counts, opener)), axis=2, dtype=float)
    form = np.zeros(len(Form._fields))
    for _ in range(NEWTON_STEPS):
        odds = np.exp(by_term @ form) * (counts > 0)
        chances = odds / odds.sum(axis=1, keepdims=True)
        centred = by_term - chances[:, None] @ by_term
        slope = np.einsum("rs,rsi->i", lost, centred) - PRIOR * form
        curvature = np.einsum("rs,rsi,rsj->ij", chances, centred, centred)
        form += np.linalg.solve(curvature + PRIOR * np.eye(len(form)), slope)
    return Form(*form.tolist())


def measure(name: str, games: int = GAMES) -> list[float]:
    return list(fit(each for number in range(games) for each in rounds_against(name, number)))


@dataclass(frozen=True)
class Forms(Derived):
    """An array for each opponent, and one of text that names the sources."""

    name = "forms"

    def sources(self) -> provenance.Sources:
        return provenance.of_models(self.game)

    def measurements(self) -> Measurements:
        return {name: partial(measure, name) for name in MEASURED}

    def load(self) -> tuple[Results, provenance.Sources]:
        arrays = weights.load(self.file) if self.file.exists() else {}
        made_from = json.loads(str(arrays.pop(MADE_FROM, "{}")))
        return {name: form.tolist() for name, form in arrays.items()}, made_from

    def save(self, results: Results, made_from: provenance.Sources) -> None:
        arrays = {name: np.array(form, np.float32) for name, form in results.items()}
        weights.save(self.file, arrays | {MADE_FROM: np.array(json.dumps(made_from))})


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.dice.forms", description=__doc__)
    add = parser.add_argument
    add("names", nargs="+", choices=known_names(), metavar="NAME")
    add("--games", type=int, default=GAMES, help=f"against each; default: {GAMES}")
    add("--file", type=Path, default=weights.shipped(FORMS), help="to update; default: the app's")
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    results = {}
    for name in options.names:
        results[name] = form = measure(name, options.games)
        print(name, *map("{} {:.2f}".format, Form._fields, form), sep=", ")
    Forms("dice", options.file).update(results)


if __name__ == "__main__":
    main()
