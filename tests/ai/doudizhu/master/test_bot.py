import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from ai import weights
from ai.cancel import Cancel, Cancelled
from ai.doudizhu.master import Master, estimate
from ai.doudizhu.networks.model import Model, input_sizes
from ai.doudizhu.networks.network import Network
from ai.training.doudizhu.learner import random_network
from core import dice
from core.doudizhu import PASS, Bid, from_position, new_game, parse_move
from tests.ai.doudizhu.master.games import decisions, opening
from tests.ai.doudizhu.positions import NO_SILLY_MOVES, ending

STRONG, WEAK = "789TJQQKKAA2222BR", "33445678899TJQQ4K"


def test_moves_are_legal_and_the_same_from_any_thread():
    bot, views = Master(), decisions(0)
    alone = [bot.choose(view, 5) for view in views]
    assert all(move in view.legal_moves() for move, view in zip(alone, views, strict=True))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda view: bot.choose(view, 5), views)) == alone


@pytest.mark.parametrize("seed", [-1, 0, 1 << 200, np.int64(7)])
def test_any_integer_is_a_seed(seed):
    view = decisions(0)[4]
    assert Master().choose(view, seed) in view.legal_moves()


@pytest.mark.parametrize("position", NO_SILLY_MOVES, ids=lambda position: position.name)
def test_no_silly_moves(position):
    view = position.view()
    assert all(position.accepts(Master().choose(view, seed)) for seed in range(3))


def test_a_certain_win_is_never_left_to_chance():
    view = from_position(["33777QQQ2", "4KKK", "569TJA"], 0, 0, standing="8").view(0)
    assert {str(Master().choose(view, seed)) for seed in range(30)} == {"2"}


def test_bids_follow_the_hand():
    assert Master().choose(opening(STRONG, "335"), 0) == Bid(3)
    assert Master().choose(opening(WEAK, "35A"), 0) == PASS


@pytest.mark.parametrize("ask", [Master().choose, estimate])
def test_views_without_a_decision_are_refused(ask):
    game = new_game("refused")
    with pytest.raises(ValueError, match="not to act"):
        ask(game.view((game.to_act + 1) % 3), 0)
    with pytest.raises(ValueError, match="Dou Dizhu"):
        ask(dice.new_game("refused").view(0), 0)


def test_a_cancelled_choice_has_no_answer():
    cancel = Cancel()
    cancel.set()
    with pytest.raises(Cancelled):
        Master().choose(decisions(0)[4], 0, cancel)


@pytest.mark.parametrize("turn", [0, 4])
def test_cancelling_stops_minutes_of_work(turn):
    cancel = Cancel()
    threading.Timer(0.05, cancel.set).start()
    with pytest.raises(Cancelled):
        estimate(decisions(0)[turn], 0, effort=5000, cancel=cancel)


def test_every_legal_move_is_estimated_repeatably():
    for view in decisions(1)[::2]:
        found = estimate(view, 3, effort=0.1)
        assert tuple(found) == view.legal_moves()
        assert found == estimate(view, 3, effort=0.1)
        assert max(found.values()).error == 0
        assert all(0 <= each.win_chance <= 1 and each.error >= 0 for each in found.values())


def test_estimates_are_in_game_points():
    found = estimate(ending(("35555", "K", "A")).view(0), 0)
    assert found[parse_move("5555")] == pytest.approx((4, 0, 1))
    assert found[parse_move("3")] == pytest.approx((-2, 0, 0))


def test_estimates_of_bids_scale_with_the_bid():
    strong = estimate(opening(STRONG, "335"), 0, effort=0.3)
    assert strong[Bid(3)].points > 12
    assert strong[Bid(3)].points == pytest.approx(1.5 * strong[Bid(2)].points, rel=0.2)
    weak = estimate(opening(WEAK, "35A"), 0, effort=0.3)
    assert weak[Bid(3)].points < weak[PASS].points


@pytest.mark.parametrize("effort", [0, -1, float("nan"), float("inf")])
def test_effort_must_be_positive(effort):
    with pytest.raises(ValueError, match="effort"):
        estimate(decisions(0)[0], 0, effort)


def test_the_shipped_model_is_small():
    assert len(weights.shipped("doudizhu").read_bytes()) < 5_000_000


def test_weights_of_another_shape_are_refused():
    layers = weights.load(weights.shipped("doudizhu"))
    with pytest.raises(ValueError, match="do not fit"):
        Model(layers | {"actor.0": layers["actor.0"][:, 1:]})
    with pytest.raises(ValueError, match="do not fit"):
        Model({name: x for name, x in layers.items() if name != "critic.2"})
    with pytest.raises(ValueError, match="no critic"):
        Model({name: x for name, x in layers.items() if name != "critic.0"})


@pytest.mark.parametrize("widths", [(64,), (1024, 64, 192, 64, 64, 128)])
def test_depth_and_widths_come_from_the_weights(widths):
    layers = {}
    for name, inputs in input_sizes().items():
        layers |= random_network(name, inputs, widths, 0)
    view = decisions(0)[4]
    assert Master(model=Model(layers)).choose(view, 0) in view.legal_moves()


def test_a_network_with_more_inputs_than_the_buffers_hold_is_refused():
    layers = weights.layers_of("huge", random_network("huge", 2049, (64,), 0))
    with pytest.raises(ValueError, match="do not fit"):
        Network(layers, 2049)
