"""Training the Liar's Dice Master: `python -m ai.training dice`."""

from ai.training.dice.league import League
from ai.training.run import command_line, run_command


def main(arguments: list[str]) -> None:
    options = command_line("dice", steps=6000).parse_args(arguments)
    run_command(lambda saved, _seed: League(saved), options)
