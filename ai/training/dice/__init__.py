"""Training the Liar's Dice Master: `python -m ai.training dice`."""

from ai.training.dice.league import League
from ai.training.run import command_line, run_command

STEPS = 5850


def main(arguments: list[str]) -> None:
    run_command(League, command_line("dice", STEPS).parse_args(arguments))
