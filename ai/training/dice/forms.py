"""Measures how often opponents lose a round to a player who follows the coach.

The coach's chances to win rest on these forms. Measure them again after a strategy has changed.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import trange

from ai import Bot, weights
from ai.dice.bulk.bot import StrategyBot
from ai.dice.master import chance_caught, chance_given_bids, estimate
from ai.dice.master.opponents import FORMS, known_names, styles_of
from ai.dice.master.prospects import Form, terms
from ai.weights import Array
from core import dice

PRIOR = 1.0  # the weight that holds each term of a form to zero, where rounds are few
NEWTON_STEPS = 12


class Round(NamedTuple):
    counts: Array  # by seat
    opener: Array
    lost: Array  # by seat: the dice lost, right on average


def follow_coach(
    game: dice.Game, seat: int, bots: Sequence[Bot], against: str
) -> Iterator[tuple[dice.Game, float | None]]:
    """Each position until the seat's score is final, with its stated chance if it is to act."""
    while game.to_act is not None and not game.is_over_for(seat):
        view = game.view(game.to_act)
        if game.to_act == seat:
            found = estimate(view, game.bot_seed, against=against)
            best = max(found, key=lambda move: found[move].points)
            yield game, found[best].win_chance
            game = game.play(best)
        else:
            yield game, None
            game = game.play(bots[view.seat].choose(view, game.bot_seed))
    yield game, None


def rounds_against(name: str, number: int) -> Iterator[Round]:
    """The rounds of one game, with the coach in seat 0.

    Games begin with every size of cup: from full ones, the coach is seldom left with few dice.
    """
    rules = dice.HouseRules(dice=1 + number % dice.DICE_PER_CUP)
    styles, rng = styles_of(name), np.random.default_rng(number)
    bots = [StrategyBot(styles[n]) for n in rng.integers(len(styles), size=dice.SEATS)]
    played = follow_coach(dice.new_game(f"form-{name}-{number}", rules=rules), 0, bots, name)
    risked = 0.0
    for (before, _), (after, _) in pairwise(played):
        if before.to_act == 0:
            risked += _risk(before.view(0), after.moves[-1], name)
        if after.reveal:
            counts, lost = np.array(before.counts), np.eye(dice.SEATS)[after.reveal.loser]
            # The risks that the coach ran are its losses without their luck, so fewer games do.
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


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.dice.forms", description=__doc__)
    add = parser.add_argument
    add("names", nargs="+", choices=known_names(), metavar="NAME")
    add("--games", type=int, default=300, help="against each; default: 300")
    add("--file", type=Path, default=weights.shipped(FORMS), help="to update; default: the app's")
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    for name in options.names:
        games = trange(options.games, desc=name, unit="game")
        form = fit(each for number in games for each in rounds_against(name, number))
        print(name, *(f"{field} {value:.2f}" for field, value in form._asdict().items()), sep=", ")
        kept = weights.load(options.file) if options.file.exists() else {}
        weights.save(options.file, kept | {name: np.array(form, np.float32)})


if __name__ == "__main__":
    main()
