import numpy as np

from ai import weights
from ai.doudizhu.master.bot import shipped_model
from ai.doudizhu.master.model import Model
from ai.training.doudizhu import trainer
from ai.training.doudizhu.selfplay import duel


def test_a_few_steps_from_nothing_beat_the_untrained_networks(monkeypatch, tmp_path):
    monkeypatch.setattr(trainer, "WIDTHS", dict.fromkeys(trainer.WIDTHS, (64, 64, 64)))
    monkeypatch.setattr(trainer, "WARM_UP_STEPS", 1)
    monkeypatch.setattr(trainer, "GAMES_A_STEP", 48)
    monkeypatch.setattr(trainer, "DUEL_DEALS", 200)
    learner = trainer.CardsTrainer()
    untrained = learner.model()
    weights.save(tmp_path / "untrained.npz", untrained)
    for step in range(30):
        learner.step(step, 0)
    assert learner.measure([tmp_path / "untrained.npz"])["against_first"] > 0.6
    assert not any(
        np.array_equal(layer, untrained[name]) for name, layer in learner.model().items()
    )


def test_training_can_go_on_from_the_shipped_model():
    learner = trainer.CardsTrainer(weights.load(weights.shipped("doudizhu")))
    learner.step(0, 0.5)
    assert 0.45 < duel(Model(learner.model()), shipped_model(), 300) < 0.55
