from functools import partial

import numpy as np
import pytest

from ai import weights
from ai.dice.bulk.games import win_rate
from ai.dice.bulk.moves import move_of
from ai.dice.bulk.rounds import Rounds
from ai.dice.master.features import LOW_SLOTS, SLOTS, look, option_of
from ai.dice.master.strategy import Policy
from ai.training.dice import trainer
from ai.training.dice.exploiter import Exploiter, is_trained
from ai.training.dice.league import EXPLOITER_EVERY, League
from ai.training.dice.learner import (
    POLICY_WIDTHS,
    PREDICTOR_WIDTHS,
    Batch,
    explore,
    gradient,
    new_network,
    prediction_gradient,
)
from ai.training.dice.sparring import YARDSTICKS
from ai.training.dice.strangers import Strangers
from tests.ai.dice.master.positions import under_all_rules, view_to_act


@pytest.fixture(autouse=True)
def few_tables(monkeypatch):
    monkeypatch.setattr(trainer, "TABLES", 256)
    monkeypatch.setattr(trainer, "BATCH", 128)


@pytest.mark.parametrize("start", [League, partial(Exploiter, YARDSTICKS["greedy"])])
def test_a_little_training_beats_none(start):
    learning = start(None, 0)
    before = win_rate(Policy(learning.policy.latest), YARDSTICKS["greedy"], 300)
    for step in range(30):
        learning.step(step, 0)
    assert win_rate(Policy(learning.policy.latest), YARDSTICKS["greedy"], 300) > before + 0.05


def test_a_resumed_run_is_the_run_that_never_stopped(tmp_path):
    straight = League(None, 5)
    straight.step(0, 0)
    weights.save(tmp_path / "state.npz", straight.state())
    resumed = League(weights.load(tmp_path / "state.npz"), 5)
    for learning in (straight, resumed):
        learning.step(EXPLOITER_EVERY, 0.5)
    np.testing.assert_equal(resumed.state(), straight.state())


@pytest.mark.parametrize(("worth", "rises"), [(1, True), (-1, False)])
def test_a_bid_that_was_given_up_is_still_tried_and_can_only_rise(worth, rises):
    rounds, rng = Rounds.seen([*map(view_to_act, under_all_rules())]), np.random.default_rng(0)
    network, jump = new_network(rng, POLICY_WIDTHS), LOW_SLOTS + 1
    network["bias3"][0, jump] = -40
    choice, value, own = explore(network, rounds.take(np.arange(len(rounds)).repeat(9)), False, rng)
    tried = (choice.option % SLOTS == jump) & (choice.option < 6 * SLOTS)
    assert tried.any() and own[tried].max() < 1e-6
    batch = Batch(choice, value + worth * tried, np.c_[value, value], 0 * value, own)
    slope = gradient(network, batch, entropy_bonus=0)[0]["bias3"][0, jump]
    assert slope < -1e-3 if rises else slope == pytest.approx(0, abs=1e-9)


def test_another_games_model_is_refused():
    with pytest.raises(ValueError, match="not a Liar's Dice model"):
        League({"weights": np.zeros(3)}, 0)


def test_an_exploiter_trains_until_it_has_its_games_and_stops_improving():
    def curve(*wins):
        return [{"games": 100 * n, "wins": share} for n, share in enumerate(wins, 1)]

    assert is_trained(curve(0.2, 0.3, 0.302), 300)
    assert not is_trained(curve(0.2, 0.3, 0.302), 400)
    assert not is_trained(curve(0.2, 0.3, 0.35), 300)


def test_the_predictor_learns_what_a_bot_does():
    rounds, rng = Rounds.seen([*map(view_to_act, under_all_rules())]), np.random.default_rng(0)
    moves = YARDSTICKS["greedy"].choices(rounds, rng).pick(rng.random(len(rounds)))
    sight, options = look(rounds, crawl=True), option_of(rounds, moves)
    assert sight.moves[np.arange(len(moves)), options].tolist() == moves.tolist()
    predictor, surprises = trainer.Learning("", PREDICTOR_WIDTHS, None, rng), []
    for _ in range(40):
        gradients, surprise = prediction_gradient(predictor.latest, sight, options)
        predictor.descend(gradients, 0.005)
        surprises.append(surprise)
    assert surprises[-1] < surprises[0] / 4


def test_strangers_move_legally_and_differ():
    views, rng = [*map(view_to_act, under_all_rules())], np.random.default_rng(0)
    picked = []
    for _ in range(2):
        choices = Strangers.at_random(len(views), rng).choices(Rounds.seen(views), rng)
        assert choices.chances.sum(axis=1) == pytest.approx(1)
        picked.append([*map(move_of, choices.pick(np.full(len(views), 0.5)))])
        for view, move in zip(views, picked[-1], strict=True):
            view.check(move)
    assert sum(a != b for a, b in zip(*picked, strict=True)) > len(views) / 4
