import pytest

from ai.dice.master.strategy import Policy
from ai.training.dice import trainer
from ai.training.dice.exploiter import Exploiter, is_trained
from ai.training.dice.league import League
from ai.training.dice.sparring import TWINS
from ai.training.dice.tables import win_rate


@pytest.mark.parametrize("start", [League, lambda saved: Exploiter("greedy", saved)])
def test_a_little_training_beats_none_and_can_be_resumed(start, monkeypatch):
    monkeypatch.setattr(trainer, "TABLES", 512)
    monkeypatch.setattr(trainer, "BATCH", 128)
    learning = start(None)
    before = win_rate(Policy(learning.network), TWINS["greedy"], 300)
    for step in range(25):
        learning.step(step, 0)
    resumed = start(learning.state())
    assert win_rate(Policy(resumed.network), TWINS["greedy"], 300) > before + 0.1


def test_an_exploiter_trains_until_it_has_its_games_and_stops_improving():
    def curve(*wins):
        return [{"games": 100 * n, "wins": share} for n, share in enumerate(wins, 1)]

    assert is_trained(curve(0.2, 0.3, 0.302), 300)
    assert not is_trained(curve(0.2, 0.3, 0.302), 400)
    assert not is_trained(curve(0.2, 0.3, 0.35), 300)
