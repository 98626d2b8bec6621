from functools import partial

import numpy as np
import pytest

from ai import weights
from ai.dice.bulk.games import win_rate
from ai.dice.master.strategy import Policy
from ai.training.dice import trainer
from ai.training.dice.exploiter import Exploiter, is_trained
from ai.training.dice.league import EXPLOITER_EVERY, League
from ai.training.dice.sparring import YARDSTICKS


@pytest.fixture(autouse=True)
def few_tables(monkeypatch):
    monkeypatch.setattr(trainer, "TABLES", 256)
    monkeypatch.setattr(trainer, "BATCH", 128)


@pytest.mark.parametrize("start", [League, partial(Exploiter, YARDSTICKS["greedy"])])
def test_a_little_training_beats_none(start):
    learning = start(None, 0)
    before = win_rate(Policy(learning.network), YARDSTICKS["greedy"], 300)
    for step in range(30):
        learning.step(step, 0)
    assert win_rate(Policy(learning.network), YARDSTICKS["greedy"], 300) > before + 0.05


def test_a_resumed_run_is_the_run_that_never_stopped(tmp_path):
    straight = League(None, 5)
    straight.step(0, 0)
    weights.save(tmp_path / "state.npz", straight.state())
    resumed = League(weights.load(tmp_path / "state.npz"), 5)
    for learning in (straight, resumed):
        learning.step(EXPLOITER_EVERY, 0.5)
    np.testing.assert_equal(resumed.state(), straight.state())


def test_another_games_model_is_refused():
    with pytest.raises(ValueError, match="not a Liar's Dice model"):
        League({"weights": np.zeros(3)}, 0)


def test_an_exploiter_trains_until_it_has_its_games_and_stops_improving():
    def curve(*wins):
        return [{"games": 100 * n, "wins": share} for n, share in enumerate(wins, 1)]

    assert is_trained(curve(0.2, 0.3, 0.302), 300)
    assert not is_trained(curve(0.2, 0.3, 0.302), 400)
    assert not is_trained(curve(0.2, 0.3, 0.35), 300)
