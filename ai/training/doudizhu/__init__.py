"""Trains the Dou Dizhu Master. docs/doudizhu-master.md explains the method."""

from functools import partial

from ai.training.doudizhu.trainer import CardsTrainer
from ai.training.run import command_line, run_command


def main(arguments: list[str]) -> None:
    parser = command_line("doudizhu", steps=40_000)
    parser.add_argument("--jobs", type=int, default=1, help="cores to train on")
    options = parser.parse_args(arguments)
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    run_command(partial(CardsTrainer, jobs=options.jobs), options)
