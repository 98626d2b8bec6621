"""The training loop of every game: a seed, a number of steps, checkpoints and a learning curve.

A run's folder holds `state.npz` (all that resuming needs, the optimiser's state included),
`model.npz` (the latest model), `checkpoints/` (every earlier one) and `curve.csv`. A model carries
its run's progress, so a run can also go on from the model alone.
"""

import argparse
import csv
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from math import inf
from pathlib import Path
from threading import Event
from typing import Protocol, Self

import numpy as np
from tqdm import tqdm

from ai import weights
from ai.weights import Weights

PROGRESS_PREFIX = "run."


class Trainer(Protocol):
    def step(self, number: int, progress: float) -> int:
        """Learn from one batch, which the seed and `number` fix, and return the games played.

        Progress runs from 0 to 1 over the run's steps.
        """

    def state(self) -> Weights:
        """What the trainer is rebuilt from on resuming."""

    def model(self) -> Weights:
        """What the bot loads."""

    def measure(self, earlier: Sequence[Path]) -> Mapping[str, float]:
        """A point on the learning curve, given the earlier checkpoints, oldest first."""


# Makes a trainer from its state, from a model or from nothing, and the run's seed.
Start = Callable[[Weights | None, int], Trainer]


@dataclass
class Progress:
    seed: int = 0
    steps: int = 0
    games: int = 0
    seconds: float = (
        0  # Of processor time spent learning, so other work on the machine is left out.
    )

    @classmethod
    def read(cls, saved: Weights) -> Self:
        found = weights.with_prefix(PROGRESS_PREFIX, saved)
        return cls(**{name: value.item() for name, value in found.items()})

    def arrays(self) -> Weights:
        return {PROGRESS_PREFIX + name: np.array(value) for name, value in asdict(self).items()}


def command_line(game: str, steps: int) -> argparse.ArgumentParser:
    """The options that `run_command` needs. A game may add its own."""
    parser = argparse.ArgumentParser(
        prog=f"python -m ai.training {game}",
        description="Train by self-play. Run the same command again to resume.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--folder", type=Path, default=Path("runs", game), help="where the run is kept")
    add("--seed", type=_whole, default=0, help="of a run from nothing")
    add("--steps", type=_whole, default=steps, help="of the whole run")
    add("--minutes", type=_positive, default=inf, help="stop sooner, at this processor time in all")
    add("--every", type=_positive, default=10.0, help="minutes between checkpoints")
    add("--start", type=Path, help="a model to go on from, if the folder holds no run")
    return parser


def _whole(text: str) -> int:
    if not text.isdecimal() or int(text) >= 1 << 63:
        raise argparse.ArgumentTypeError("must be a whole number")
    return int(text)


def _positive(text: str) -> float:
    if not 0 < float(text) < inf:
        raise argparse.ArgumentTypeError("must be a number above zero")
    return float(text)


def run_command(start: Start, options: argparse.Namespace) -> None:
    try:
        run = Run(start, options.folder, options.seed, options.start)
    except (OSError, ValueError) as error:
        raise SystemExit(f"Cannot start training: {error}") from error
    # A step that is cut short would leave some networks ahead of the others.
    handlers = {
        number: signal.signal(number, lambda *_: run.stop.set())
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        run.train(options.steps, 60 * options.minutes, 60 * options.every)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if run.stop.is_set():
        raise SystemExit("Stopped. Run the same command to resume.")
    print(f"Trained on {run.progress.games:,} games: {options.folder / 'model.npz'}")


class Run:
    def __init__(self, start: Start, folder: Path, seed: int, model: Path | None = None) -> None:
        self.folder, self.stop = folder, Event()
        source = folder / "state.npz" if (folder / "state.npz").exists() else model
        saved = weights.load(source) if source else None
        self.progress = Progress.read(saved) if saved else Progress(seed)
        self.trainer = start(saved, self.progress.seed)
        (folder / "checkpoints").mkdir(parents=True, exist_ok=True)

    def train(self, steps: int, seconds: float, every: float) -> None:
        """Train until either limit is reached, with a checkpoint `every` so many seconds."""
        progress = self.progress

        def goes_on() -> bool:
            return progress.steps < steps and progress.seconds < seconds and not self.stop.is_set()

        with tqdm(total=steps, initial=min(progress.steps, steps), unit="step") as bar:
            while goes_on():
                pause = (progress.seconds // every + 1) * every
                while goes_on() and progress.seconds < pause:
                    self._step(progress.steps / steps)
                    bar.set_postfix_str(f"{progress.games:,} games", refresh=False)
                    bar.update()
                model = self.trainer.model() | progress.arrays()
                weights.save(self.folder / "model.npz", model)
                weights.save(self.folder / "state.npz", self.trainer.state() | progress.arrays())
                if not self.stop.is_set():
                    point = self._checkpoint(model)
                    bar.write(", ".join(f"{name} {value}" for name, value in point.items()))

    def _step(self, share_done: float) -> None:
        began = time.process_time()
        self.progress.games += self.trainer.step(self.progress.steps, share_done)
        self.progress.steps += 1
        self.progress.seconds += time.process_time() - began

    def _checkpoint(self, model: Weights) -> dict[str, float]:
        checkpoints, progress = self.folder / "checkpoints", self.progress
        earlier = sorted(checkpoints.glob("*.npz"))
        weights.save(checkpoints / f"{progress.steps:09}.npz", model)
        minutes = round(progress.seconds / 60, 2)
        point = {"steps": progress.steps, "minutes": minutes, "games": progress.games}
        point |= {name: round(x, 4) for name, x in self.trainer.measure(earlier).items()}
        with (self.folder / "curve.csv").open("a", newline="") as file:
            curve = csv.DictWriter(file, list(point))
            if not file.tell():
                curve.writeheader()
            curve.writerow(point)
        return point
