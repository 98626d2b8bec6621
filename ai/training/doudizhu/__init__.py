"""Trains the Dou Dizhu Master. docs/doudizhu-master.md explains the method."""

from ai.training.doudizhu.trainer import CardsTrainer
from ai.training.run import command_line, run_command


def main(arguments: list[str]) -> None:
    options = command_line("doudizhu", steps=20_000).parse_args(arguments)
    run_command(lambda saved, _seed: CardsTrainer(saved), options)
