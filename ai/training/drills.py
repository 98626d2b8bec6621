"""Makes the starter drills: positions from self-play in which a middling bot blundered."""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ai import make_bot
from ai.coach import Fault, review, turns_of
from core import GAMES

PUPILS = {"dice": "medium", "doudizhu": "steady"}
SEAT = 0
GAMES_A_REPEAT = 8  # a kind of mistake may be used once more for every so many games


def starters(name: str) -> Iterator[dict[str, Any]]:
    """At most one from each game, and only where the coach can give its reason."""
    rules, pupil, master = GAMES[name], make_bot(name, PUPILS[name]), make_bot(name, "master")
    taught: list[Fault] = []
    for number in count():
        positions = [game := rules.deal(seed := f"{name}-{number}", 1)]
        while game.to_act is not None and not game.is_over_for(SEAT):
            bot = pupil if game.to_act == SEAT else master
            game = game.play(bot.choose(game.view(game.to_act), game.bot_seed))
            positions.append(game)
        for turn, verdict, fault in review(reversed(turns_of(positions, SEAT))):
            blunder = fault if verdict.grade.is_blunder else None
            if blunder and taught.count(blunder.kind) <= 1 + number // GAMES_A_REPEAT:
                taught.append(blunder.kind)
                moves = [*map(rules.write_move, game.moves[: turn.number])]
                yield {"seed": seed, "hand": 1, "moves": moves}
                break


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.drills", description=__doc__)
    parser.add_argument("--output", type=Path, default=Path("assets", "drills.json"))
    parser.add_argument("--count", type=int, default=12, help="for each game")
    options = parser.parse_args(arguments)
    found = {
        name: list(tqdm(islice(starters(name), options.count), name, options.count))
        for name in GAMES
    }
    options.output.write_text(json.dumps(found) + "\n", "utf-8")


if __name__ == "__main__":
    main()
