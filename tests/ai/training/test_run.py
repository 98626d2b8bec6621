import csv
import signal

import numpy as np
import pytest

from ai import weights
from ai.training import run
from ai.training.optimiser import Soap


class Counter:
    """Learns its seed and the sum of its step numbers, a minute a step."""

    interrupt_at = None
    clock = 0

    def __init__(self, saved, seed):
        self.total = seed if saved is None else int(saved["total"])

    def step(self, number, progress):
        assert 0 <= progress < 1
        if number == self.interrupt_at:
            signal.raise_signal(signal.SIGINT)
        self.total += number
        Counter.clock += 60
        return 10

    def state(self):
        return {"total": np.array(self.total)}

    model = state

    def measure(self, earlier):
        return {"earlier": len(earlier)}


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.setattr(run.time, "process_time", lambda: Counter.clock)

    def train(*arguments, folder=tmp_path):
        parser = run.command_line("test", steps=6)
        options = parser.parse_args(["--folder", str(folder), "--every", "2", *arguments])
        run.run_command(Counter, options)
        return int(weights.load(folder / "model.npz")["total"])

    return train


def test_an_interrupted_run_finishes_its_step_and_resumes(train, tmp_path, monkeypatch):
    monkeypatch.setattr(Counter, "interrupt_at", 2)
    with pytest.raises(SystemExit, match="resume"):
        train("--seed", "100")
    assert train("--seed", "100") == 100 + sum(range(6))
    with (tmp_path / "curve.csv").open() as file:
        curve = [(row["games"], row["earlier"]) for row in csv.DictReader(file)]
    assert curve == [("20", "0"), ("40", "1"), ("60", "2")]


def test_a_run_ends_at_its_steps_or_its_minutes(train):
    assert train("--minutes", "3") == sum(range(3))
    assert train() == train() == sum(range(6))
    assert train("--steps", "7") == sum(range(7))


def test_a_run_goes_on_elsewhere_from_its_model_alone(train, tmp_path):
    train("--steps", "4")
    assert train("--start", str(tmp_path / "model.npz"), folder=tmp_path / "new") == sum(range(6))


def test_a_missing_start_is_reported(train):
    with pytest.raises(SystemExit, match="Cannot start"):
        train("--start", "no-such-model.npz")


def test_the_optimiser_solves_a_badly_scaled_problem():
    rng = np.random.default_rng(0)
    inputs = (rng.normal(size=(200, 1)) * 10 + rng.normal(size=(200, 8))).astype(np.float32)
    truth = rng.normal(size=(8, 3)).astype(np.float32)
    matrix = np.zeros_like(truth)
    optimiser = Soap(matrix)
    for step in range(400):
        optimiser.step(inputs.T @ inputs @ (matrix - truth), 0.1 * (1 - step / 400))
    assert np.abs(matrix - truth).max() < 0.01


def test_the_optimiser_goes_on_from_its_state_as_if_it_had_never_stopped(tmp_path):
    gradients = np.random.default_rng(0).normal(size=(20, 6, 3)).astype(np.float32)
    whole, resumed = np.zeros((2, 6, 3), np.float32)
    unbroken, broken = Soap(whole, 8), Soap(resumed, 8)
    for gradient in gradients:
        unbroken.step(gradient, 0.1)
        broken.step(gradient, 0.1)
        weights.save(tmp_path / "state.npz", broken.state())
        broken = Soap(resumed, 8, weights.load(tmp_path / "state.npz"))
    assert whole.any()
    assert np.array_equal(whole, resumed)
