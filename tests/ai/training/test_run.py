import csv
import itertools

import numpy as np
import pytest

from ai import weights
from ai.training import run
from ai.training.optimiser import Soap


class Counter:
    """Learns the sum of its step numbers."""

    interrupt_at = None

    def __init__(self, start):
        self.total = 0 if start is None else int(start["total"])

    def step(self, number, progress):
        assert 0 <= progress < 1
        if number == self.interrupt_at:
            raise KeyboardInterrupt
        self.total += number
        return 10

    def state(self):
        return {"total": np.array(self.total)}

    model = state

    def measure(self, earlier):
        return {"earlier": len(earlier)}


@pytest.fixture
def train(tmp_path, monkeypatch):
    """Runs the command on a clock by which each step takes a minute."""
    monkeypatch.setattr(run.signal, "signal", lambda *_: None)

    def train(*arguments):
        parser = run.command_line("test", minutes=6)
        options = parser.parse_args(["--folder", str(tmp_path), "--every", "2", *arguments])
        run.run_command(Counter, options, clock=itertools.count(step=60).__next__)
        return int(weights.load(tmp_path / "model.npz")["total"])

    return train


def test_an_interrupted_run_resumes_where_it_stopped(train, tmp_path, monkeypatch):
    monkeypatch.setattr(Counter, "interrupt_at", 3)
    with pytest.raises(SystemExit, match="resume"):
        train()
    monkeypatch.setattr(Counter, "interrupt_at", None)
    assert train() == sum(range(6))
    with (tmp_path / "curve.csv").open() as file:
        curve = [(row["games"], row["earlier"]) for row in csv.DictReader(file)]
    assert curve == [("20", "0"), ("40", "1"), ("60", "2")]


def test_a_finished_run_goes_on_only_with_more_minutes(train):
    assert train() == train() == sum(range(6))
    assert train("--minutes", "7") == sum(range(7))


def test_a_new_run_can_start_from_a_model(train, tmp_path):
    weights.save(tmp_path / "first.npz", {"total": np.array(100)})
    assert train("--start", str(tmp_path / "first.npz")) == 100 + sum(range(6))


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
