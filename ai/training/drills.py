"""Makes the starter drills: positions in which a weak bot blundered, for a reason with a name."""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ai import make_bot
from ai.coach import Decision, Fault, choices, review, turns_of
from core import GAMES, Start

PUPILS = {"dice": "easy", "doudizhu": "steady"}
OPPONENTS = {"dice": "medium", "doudizhu": "expert"}
SEAT = 0
GAMES_A_REPEAT = 6  # a kind of mistake may be used once more for every so many games
LATEST_TURNS = 8  # of each game: the late ones are the easier to see through


def starters(name: str) -> Iterator[dict[str, Any]]:
    """At most one from each game."""
    rules, against = GAMES[name], OPPONENTS[name]
    pupil, opponent = make_bot(name, PUPILS[name]), make_bot(name, against)
    taught: list[Fault] = []
    for number in count():
        positions = [game := rules.begin(Start(seed=(seed := f"{name}-{number}")))]
        while game.to_act is not None and not game.is_over_for(SEAT):
            bot = pupil if game.to_act == SEAT else opponent
            game = game.play(bot.choose(game.view(game.to_act), game.bot_seed))
            positions.append(game)
        for decision in review(turns_of(positions, SEAT)[-LATEST_TURNS:], against=against):
            lesson = _lesson(decision, against)
            if lesson and taught.count(lesson) <= number // GAMES_A_REPEAT:
                taught.append(lesson)
                moves = [*map(rules.write_move, game.moves[: decision.turn.number])]
                yield {"seed": seed, "hand": 1, "against": against, "moves": moves}
                break


def _lesson(decision: Decision, against: str) -> Fault | None:
    """A drill needs a wrong move among the tempting ones."""
    turn, verdict, fault, _ = decision
    if not (fault and verdict.grade.is_blunder) or fault.kind.is_finding:
        return None
    tempting = choices(turn.view, against=against)
    return fault.kind if any(choice.grade.is_blunder for choice in tempting) else None


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.drills", description=__doc__)
    parser.add_argument("--output", type=Path, default=Path("assets", "drills.json"))
    parser.add_argument("--count", type=int, default=12, help="for each game")
    parser.add_argument(
        "--games", nargs="+", choices=GAMES, default=list(GAMES), help="the rest are kept"
    )
    options = parser.parse_args(arguments)
    found = json.loads(options.output.read_text("utf-8")) if options.output.exists() else {}
    for name in options.games:
        found[name] = list(tqdm(islice(starters(name), options.count), name, options.count))
    options.output.write_text(json.dumps(found) + "\n", "utf-8")


if __name__ == "__main__":
    main()
