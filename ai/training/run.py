"""The training loop of every game: a time budget, checkpoints, resuming and a learning curve.

A run's folder holds `state.npz` (all that resuming needs), `model.npz` (the latest model),
`checkpoints/` (every earlier one) and `curve.csv`.
"""

import argparse
import csv
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from tqdm import tqdm

from ai import weights
from ai.weights import Weights

PROGRESS_PREFIX = "run."


class Trainer(Protocol):
    def step(self, number: int, progress: float) -> int:
        """Learn from one batch, seeded by its number, and return the games played.

        Progress runs from 0 to 1 over the budget, for annealing.
        """

    def state(self) -> Weights:
        """What the trainer is rebuilt from on resuming."""

    def model(self) -> Weights:
        """What the bot loads."""

    def measure(self, earlier: Sequence[Path]) -> Mapping[str, float]:
        """A point on the learning curve, given the earlier checkpoints, oldest first."""


# Makes a trainer from its state or from a model, or from nothing.
Start = Callable[[Weights | None], Trainer]
Clock = Callable[[], float]


@dataclass
class Progress:
    steps: int = 0
    games: int = 0
    seconds: float = 0  # Spent learning.


def command_line(game: str, minutes: float) -> argparse.ArgumentParser:
    """The options that `run_command` needs. A game may add its own."""
    parser = argparse.ArgumentParser(
        prog=f"python -m ai.training {game}",
        description="Train by self-play. Run the same command again to resume.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--folder", type=Path, default=Path("runs", game), help="where the run is kept")
    add("--minutes", type=_positive, default=minutes, help="processor time for the whole run")
    add("--every", type=_positive, default=5.0, help="minutes between checkpoints")
    add("--start", type=Path, help="a model for a new run to begin from, such as the shipped one")
    return parser


def _positive(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise argparse.ArgumentTypeError("must be a number above zero")
    return float(text)


def run_command(
    start: Start, options: argparse.Namespace, clock: Clock = time.process_time
) -> None:
    try:
        run = Run(start, options.folder, options.start, clock)
    except (OSError, ValueError) as error:
        raise SystemExit(f"Cannot start training: {error}") from error
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run.train(60 * options.minutes, 60 * options.every)
    except KeyboardInterrupt:
        run.save()
        raise SystemExit("Stopped. Run the same command to resume.") from None
    print(f"Trained on {run.progress.games:,} games: {options.folder / 'model.npz'}")


class Run:
    def __init__(
        self,
        start: Start,
        folder: Path,
        first_model: Path | None = None,
        clock: Clock = time.process_time,  # which a busy machine does not hurry
    ) -> None:
        self.folder, self._clock = folder, clock
        self.progress = Progress()
        if (folder / "state.npz").exists():
            state = weights.load(folder / "state.npz")
            saved = {name: state.pop(PROGRESS_PREFIX + name) for name in asdict(self.progress)}
            self.progress = Progress(**{name: value.item() for name, value in saved.items()})
            self.trainer = start(state)
        else:
            self.trainer = start(weights.load(first_model) if first_model else None)
        (folder / "checkpoints").mkdir(parents=True, exist_ok=True)

    def train(self, seconds: float, every: float) -> None:
        """Train until `seconds` have been spent in all, with a checkpoint `every` so many."""
        progress = self.progress
        layout = "{l_bar}{bar}| {n:.0f}/{total:.0f} s{postfix}"
        with tqdm(total=seconds, initial=min(progress.seconds, seconds), bar_format=layout) as bar:
            while progress.seconds < seconds:
                pause = min((progress.seconds // every + 1) * every, seconds)
                while progress.seconds < pause:
                    self._step(progress.seconds / seconds)
                    bar.set_postfix_str(f"{progress.games:,} games", refresh=False)
                    bar.update(min(progress.seconds, seconds) - bar.n)
                bar.write(", ".join(f"{name} {x}" for name, x in self._checkpoint().items()))

    def save(self) -> None:
        progress = {PROGRESS_PREFIX + key: np.array(x) for key, x in asdict(self.progress).items()}
        weights.save(self.folder / "model.npz", self.trainer.model())
        weights.save(self.folder / "state.npz", self.trainer.state() | progress)

    def _step(self, share_done: float) -> None:
        began = self._clock()
        self.progress.games += self.trainer.step(self.progress.steps, share_done)
        self.progress.steps += 1
        self.progress.seconds += self._clock() - began

    def _checkpoint(self) -> dict[str, float]:
        checkpoints = self.folder / "checkpoints"
        earlier = sorted(checkpoints.glob("*.npz"))
        self.save()
        weights.save(checkpoints / f"{self.progress.games:012}.npz", self.trainer.model())
        point = {"minutes": round(self.progress.seconds / 60, 2), "games": self.progress.games}
        point |= {name: round(x, 4) for name, x in self.trainer.measure(earlier).items()}
        with (self.folder / "curve.csv").open("a", newline="") as file:
            curve = csv.DictWriter(file, list(point))
            if not file.tell():
                curve.writeheader()
            curve.writerow(point)
        return point
