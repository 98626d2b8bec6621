import numpy as np
import pytest

from ai.arena import make_player
from ai.dice.bulk.bot import StrategyBot
from ai.dice.bulk.choices import choices_of
from ai.dice.bulk.moves import move_of, number_of
from ai.dice.bulk.rounds import Rounds
from ai.dice.bulk.strategies import LEVELS, Guesser
from ai.dice.master.opponents import STRATEGIES
from ai.dice.master.strategy import shipped_policy, shipped_predictor
from ai.training.dice.sparring import WRITTEN, YARDSTICKS
from core import dice
from tests.ai.dice.master.positions import after, under_all_rules, view_to_act

VIEWS = [view_to_act(game) for game in under_all_rules()]
ROUNDS = Rounds.seen(VIEWS)


@pytest.mark.parametrize("name", [*YARDSTICKS, *LEVELS])
def test_a_twin_mixes_its_moves_as_its_original_does(name):
    """The original's move is ranked by the twin's chances: both must rate it equally likely."""
    original, twin = make_player("dice", name), (YARDSTICKS | LEVELS)[name]
    views = [view for view in VIEWS if name in LEVELS or not view.exact_call_allowed]
    rounds, rng = Rounds.seen(views), np.random.default_rng(0)
    trials = [twin.choices(rounds, rng) for _ in range(100 if getattr(twin, "misjudges", 0) else 1)]
    moves, chances = trials[0].moves, np.mean([trial.chances for trial in trials], axis=0)
    made = np.array([number_of(original.choose(view, seed)) for seed, view in enumerate(views)])
    of_made = (chances * (moves == made[:, None])).sum(axis=1)
    assert np.mean(of_made == 0) < 0.01
    assert of_made.mean() == pytest.approx((chances**2).sum(axis=1).mean(), abs=0.03)


def test_every_strategy_shares_all_its_chances_among_legal_moves():
    rng = np.random.default_rng(0)
    for strategy in (
        *WRITTEN.values(),
        *STRATEGIES.values(),
        shipped_policy(),
        shipped_predictor(),
    ):
        moves, chances = strategy.choices(ROUNDS, rng)
        assert chances.sum(axis=1) == pytest.approx(1, abs=1e-5)
        assert chances.min() > -1e-9
        for view, row, played in zip(VIEWS, moves, chances > 0, strict=True):
            for move in row[played]:
                view.check(move_of(move))


def test_a_mixed_table_gives_each_round_its_own_strategy():
    strategies, rng = [LEVELS["medium"], shipped_policy()], np.random.default_rng(0)
    who, uniform = rng.integers(2, size=len(VIEWS)), rng.random(len(VIEWS))
    alone = [strategy.choices(ROUNDS, rng).pick(uniform) for strategy in strategies]
    assert (choices_of(strategies, who, ROUNDS, rng).pick(uniform) == np.choose(who, alone)).all()


def test_a_guessers_parameters_are_its_habits():
    view = after(["44412", "23456", "23456", "23456"], "3x2", opener=3).view(0)
    steady, jumpy = (StrategyBot(Guesser(jumps=j, bluffs=0, pull=1e3, wobble=0.01)) for j in (0, 1))
    assert steady.choose(view, np.int64(7)) == dice.Bid(3, 4)
    assert jumpy.choose(view, 7) == dice.Bid(8, 4)
