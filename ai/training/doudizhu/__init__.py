"""Trains the Dou Dizhu Master. docs/doudizhu-master.md explains the method."""

from functools import partial

from ai.training.doudizhu.trainer import CardsTrainer
from ai.training.run import command_line, run_command


def main(arguments: list[str]) -> None:
    parser = command_line("doudizhu", steps=40_000)
    parser.add_argument("--jobs", type=int, default=1, help="cores to train on")
    parser.add_argument("--gpu", action="store_true", help="accepted for scripts of version 1.0")
    options = parser.parse_args(arguments)
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    if options.gpu:
        print("There is no training on a graphics card. The processor is used instead.")
    run_command(partial(CardsTrainer, jobs=options.jobs), options)
