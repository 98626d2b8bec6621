import numpy as np
import pytest

from ai import weights
from ai.doudizhu.networks.model import Model
from ai.doudizhu.search.seating import shipped_model
from ai.training.doudizhu.belief_gradients import BeliefGradients
from ai.training.doudizhu.gradients import thinning
from ai.training.doudizhu.selfplay import SelfPlay


def test_the_gradient_of_each_layer_is_the_slope_of_the_loss():
    layers = weights.load(weights.shipped("doudizhu"))
    gradients = BeliefGradients(Model(layers), 6, 1).gradients["reader"]

    def slope(index):
        name, way = f"reader.{index}", gradients[index] / np.abs(gradients[index]).max()
        # A trained network's loss bends sharply, so steps are short. The first layer's are whole.
        step = 0.0003 * way if index else np.round(way) / 512
        up, down = (
            BeliefGradients(Model(layers | {name: layers[name] + x}), 6, 1) for x in (step, -step)
        )
        return (up.losses[0] - down.losses[0]) / (2 * np.vdot(step, gradients[index]))

    # The loss is a mean and the gradient a sum, so all slopes share one factor.
    slopes = [slope(index) for index in range(len(gradients))]
    assert slopes[0] > 0
    assert slopes == pytest.approx([slopes[-1]] * len(slopes), rel=0.05)


def test_thinning_drops_most_errors_but_keeps_their_sum():
    sizes = np.random.default_rng(0).exponential(size=200_000).astype(np.float32) ** 2
    thinned = sizes * thinning(sizes, 1, 0.5)
    assert np.mean(thinned > 0) < 0.3
    assert thinned.sum() == pytest.approx(sizes.sum(), rel=0.01)
    assert np.square(thinned).sum() < 1.5 * np.square(sizes).sum()


@pytest.mark.parametrize(("choices", "candidates"), [(0, 4), (100, 1), (100, 99)])
def test_a_batch_that_would_not_fit_is_refused(choices, candidates):
    with pytest.raises(ValueError, match="a batch needs"):
        SelfPlay(shipped_model(), choices, 0, 0.02, candidates, 0.7)
