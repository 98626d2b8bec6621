from dataclasses import replace

import numpy as np
import pytest

from ai import weights
from ai.doudizhu.networks.model import Model
from ai.doudizhu.search.seating import shipped_model
from ai.training.doudizhu import learner
from ai.training.doudizhu.duel import duel
from ai.training.doudizhu.trainer import WIDTHS, CardsTrainer, Recipe

TINY = Recipe(dict.fromkeys(WIDTHS, (64,)), choices=1000, rate=0.004, duel_deals=200)


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_few_steps_from_nothing_beat_the_untrained_networks(monkeypatch, tmp_path, jobs):
    monkeypatch.setattr(learner, "WARM_UP_STEPS", 1)
    trainer = CardsTrainer(None, 0, replace(TINY, beliefs_from=19), jobs)
    untrained = trainer.model()
    weights.save(tmp_path / "untrained.npz", untrained)
    assert sum(map(trainer.step, range(20))) > 400
    assert trainer.measure([tmp_path / "untrained.npz"])["WP"] > 0.6
    assert not any(np.array_equal(x, untrained[name]) for name, x in trainer.model().items())


@pytest.mark.parametrize("jobs", [1, 3])
def test_the_seed_fixes_a_run_however_often_it_is_resumed(jobs):
    unbroken, broken, other = (CardsTrainer(None, seed, TINY, jobs) for seed in (5, 5, 6))
    for step in range(3):
        unbroken.step(step)
        broken.step(step)
        broken = CardsTrainer({name: x.copy() for name, x in broken.state().items()}, 5, TINY, jobs)
    assert all(np.array_equal(x, broken.model()[name]) for name, x in unbroken.model().items())
    assert not np.array_equal(
        other.model()["actor.1"], CardsTrainer(None, 5, TINY).model()["actor.1"]
    )


def test_training_goes_on_from_the_shipped_model_at_its_sizes():
    shipped = weights.load(weights.shipped("doudizhu"))
    trainer = CardsTrainer(shipped, 0, TINY)
    trainer.step(20)
    assert trainer.model()["actor.0"].shape == shipped["actor.0"].shape
    assert not np.array_equal(trainer.state()["learner.actor.0"], shipped["actor.0"])
    assert 0.47 < np.mean(duel(Model(trainer.model()), shipped_model(), 300) > 0) < 0.53


def test_weights_that_lack_a_network_are_refused():
    shipped = weights.load(weights.shipped("doudizhu"))
    with pytest.raises(ValueError, match="no critic"):
        CardsTrainer({name: x for name, x in shipped.items() if "critic" not in name}, 0, TINY)
