"""python -m ai.training GAME [OPTIONS]"""

import argparse
import importlib
import sys

GAMES = ("doudizhu", "dice")


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m ai.training",
        description="Train a Master by self-play. Add --help after the game for its options.",
    )
    parser.add_argument("game", choices=GAMES)
    game = parser.parse_args(arguments[:1]).game
    try:
        training = importlib.import_module(f"ai.training.{game}")
    except ImportError as error:
        parser.exit(1, f"Training needs the compiled extensions, and so a C compiler: {error}\n")
    training.main(arguments[1:])


if __name__ == "__main__":
    main(sys.argv[1:])
