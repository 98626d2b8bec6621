"""The networks' sizes, their first weights, and the schedule that they learn on."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np

from ai import weights
from ai.doudizhu.master.features import input_sizes
from ai.doudizhu.master.model import Model
from ai.doudizhu.master.network import layer_shapes
from ai.training.doudizhu.auction import bidding_lessons
from ai.training.doudizhu.devices import Device, Errors, Processor, Tensor
from ai.training.doudizhu.duel import duel
from ai.training.doudizhu.lessons import Hindsight, Lesson
from ai.training.doudizhu.selfplay import SelfPlay
from ai.training.optimiser import Soap
from ai.weights import Weights


class Scale(NamedTuple):
    tables: int
    rate: float  # Of learning, at its height.
    widths: dict[str, tuple[int, int, int]]  # For a run from nothing.


# A processor is bound by memory speed, so its networks are small enough to stay near it.
SMALL = Scale(
    tables=8192,
    rate=0.002,
    widths={
        "actor": (256, 64, 64),
        "critic": (256, 64, 64),
        "bidder": (64, 64, 64),
        "reader": (192, 128, 64),
    },
)
# As much as fits in 5 MB. The actor gets least, as search asks it far more often than the rest.
LARGE = Scale(
    tables=49_152,
    rate=0.001,
    widths={
        "actor": (384, 128, 64),
        "critic": (512, 256, 64),
        "bidder": (128, 64, 64),
        "reader": (448, 256, 64),
    },
)
WEIGHT_DECAY = 0.02
WARM_UP_STEPS = 100
AXES_EVERY = 500

BIDDING_EVERY = 16  # Steps.
TABLES_AN_AUCTION = 384
DUELS, DUEL_DEALS = 16, 500

# Each goes from its first value to its second over the run.
TEMPERATURE = (0.035, 0.01)  # Of the policy, in utility.
EVEN_SHARE = (0.15, 0.08)


class CardsTrainer:
    """A step is one turn at every table, and one lesson for the actor, critic and reader."""

    def __init__(
        self,
        start: Weights | None = None,
        make_device: Callable[[Weights], Device] = Processor,
        scale: Scale = SMALL,
    ) -> None:
        self._model = Model(random_weights(scale) if start is None else start)
        self._device = device = make_device(self._model.weights)
        self._scale, self._steps_since_start = scale, 0
        self._hindsight = Hindsight(device, scale.tables)
        self._threads = ThreadPoolExecutor()
        self._optimisers = {name: Soap(layer, AXES_EVERY) for name, layer in device.weights.items()}

    def step(self, number: int, progress: float) -> int:
        if not self._steps_since_start:
            self._self_play = SelfPlay(self._device, self._model, self._scale.tables, 2 * number)
            self._start_auctions(number)
        self._steps_since_start += 1
        warmth = min(1, self._steps_since_start / WARM_UP_STEPS)
        self._rate = self._scale.rate * warmth * (1 - progress)
        temperature, even_share = (a + (b - a) * progress for a, b in (TEMPERATURE, EVEN_SHARE))
        turn, games = self._self_play.take_turn(self._model, temperature)
        if turn and (lesson := self._hindsight.exchange(Lesson(self._device, turn))):
            by_role = lesson.turn.by_role
            errors = partial(lesson.actor_errors, temperature=temperature, even_share=even_share)
            self._learn("actor", lesson.actor_rows, lesson.candidates_by_role, errors)
            self._learn("critic", lesson.critic_rows, by_role, lesson.critic_errors)
            self._learn("reader", lesson.turn.reader_rows, by_role, lesson.reader_errors)
        if self._steps_since_start % BIDDING_EVERY == 0:
            self._learn_bidding()
            self._model = Model(self.state())
            self._start_auctions(number)
        return games

    def _start_auctions(self, number: int) -> None:
        deals = max(self._scale.tables // TABLES_AN_AUCTION, 1)
        self._auctions = self._threads.submit(bidding_lessons, self._model, deals, 2 * number + 1)

    def _learn_bidding(self) -> None:
        rows, by_seat, *lessons = self._auctions.result()
        earned, reach = map(self._device.put, lessons)
        self._learn("bidder", self._device.put(rows), by_seat, lambda said: reach * (said - earned))

    def _learn(self, network: str, rows: Tensor, by_role: list[int], errors: Errors) -> None:
        for index, gradient in enumerate(self._device.gradient(network, rows, by_role, errors)):
            self._device.weights[f"{network}.{index}"] *= 1 - self._rate * WEIGHT_DECAY
            self._optimisers[f"{network}.{index}"].step(gradient, self._rate)

    def state(self) -> Weights:
        return {name: self._device.get(layer) for name, layer in self._device.weights.items()}

    def model(self) -> Weights:
        return {name: layer.astype(np.float16) for name, layer in self.state().items()}

    def measure(self, earlier: Sequence[Path]) -> dict[str, float]:
        """The bare actor's share of wins against the run's first checkpoint and its latest."""
        return {
            f"against_{name}": self._duel(earlier[index]) if earlier else 0.5  # It is the first.
            for name, index in (("first", 0), ("previous", -1))
        }

    def _duel(self, rival: Path) -> float:
        match = partial(duel, Model(self.state()), Model(weights.load(rival)), DUEL_DEALS)
        return mean(self._threads.map(match, range(DUELS)))


def random_weights(scale: Scale) -> Weights:
    """The roles start alike. First layers start mostly silent, as silent units cost nothing."""
    generator = np.random.default_rng(0)
    layers = {}
    for network, inputs in input_sizes().items():
        shapes = layer_shapes(inputs, scale.widths[network])
        for index, (copies, rows, columns) in enumerate(shapes):
            hidden = (0, (2 / rows) ** 0.5)
            centre, spread = [(-0.014, 0.1), hidden, hidden, (0, 0.01)][index]
            layer = generator.normal(centre, spread, (1, rows, columns))
            layers[f"{network}.{index}"] = layer.repeat(copies, axis=0)
    return layers
