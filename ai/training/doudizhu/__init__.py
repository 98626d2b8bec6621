"""Trains the Dou Dizhu Master. docs/doudizhu-master.md explains the method."""

from ai.training.doudizhu.trainer import CardsTrainer
from ai.training.run import command_line, run_command


def main(arguments: list[str]) -> None:
    run_command(CardsTrainer, command_line("doudizhu", steps=40_000).parse_args(arguments))
