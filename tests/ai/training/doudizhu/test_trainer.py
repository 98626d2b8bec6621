import numpy as np

from ai import weights
from ai.doudizhu.master.bot import shipped_model
from ai.doudizhu.master.model import Model
from ai.training.doudizhu import trainer
from ai.training.doudizhu.duel import duel
from ai.training.doudizhu.lessons import HORIZON

TINY = trainer.Scale(1024, 0.004, dict.fromkeys(trainer.SMALL.widths, (64, 64, 64)))


def test_a_few_steps_from_nothing_beat_the_untrained_networks(monkeypatch, tmp_path):
    monkeypatch.setattr(trainer, "WARM_UP_STEPS", 1)
    monkeypatch.setattr(trainer, "DUEL_DEALS", 15)
    learner = trainer.CardsTrainer(scale=TINY)
    untrained = learner.model()
    weights.save(tmp_path / "untrained.npz", untrained)
    games = sum(learner.step(step, 0) for step in range(40))
    assert games > 500
    assert learner.measure([tmp_path / "untrained.npz"])["against_first"] > 0.6
    assert not any(
        np.array_equal(layer, untrained[name]) for name, layer in learner.model().items()
    )


def test_training_can_go_on_from_the_shipped_model():
    shipped = weights.load(weights.shipped("doudizhu"))
    learner = trainer.CardsTrainer(shipped, scale=TINY._replace(tables=256, rate=0.001))
    for step in range(HORIZON + 2):
        learner.step(step, 0.5)
    assert not np.array_equal(learner.state()["actor.0"], shipped["actor.0"])
    assert 0.45 < duel(Model(learner.model()), shipped_model(), 300) < 0.55
