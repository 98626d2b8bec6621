import numpy as np
import pytest

from ai import weights
from ai.dice.master.prospects import Form, terms
from ai.training.dice.forms import Round, fit, main


def test_the_fit_finds_the_form_behind_the_losses():
    rng, form = np.random.default_rng(0), Form(1, -0.5, 2, -0.3, 0.1, 0.4, -0.2, 0.3)
    counts = np.column_stack([rng.integers(1, 6, (20_000, 2)), rng.integers(3, size=(20_000, 2))])
    opener = rng.integers(2, size=len(counts))
    odds = np.exp(sum(map(np.multiply, terms(counts, opener), form))) * (counts > 0)
    found = fit(map(Round, counts, opener, odds / odds.sum(axis=1, keepdims=True)))
    assert list(found) == pytest.approx(list(form), abs=0.15)


def test_the_command_measures_one_opponent_and_keeps_the_others(tmp_path):
    file = tmp_path / "forms.npz"
    weights.save(file, {"hard": np.ones(len(Form()))})
    main(["easy", "--games", "1", "--file", str(file)])
    forms = weights.load(file)
    assert forms["hard"].all()
    assert Form(*forms["easy"]).weakness > 0
