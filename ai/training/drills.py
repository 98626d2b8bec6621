"""Makes the starter drills: positions in which a weak bot made a blunder that a rule explains."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any

from ai import make_bot
from ai.coach import Decision, Fault, choices, editions, review, turns_of
from ai.derived import Derived, Measurements, Results
from ai.play import play_out
from ai.provenance import Sources
from assets import ASSETS
from core import GAMES, Start

STARTERS_FILE = ASSETS / "drills.json"
STARTERS = 12  # for each game
BLUNDERERS = {"dice": "easy", "doudizhu": "steady"}
OPPONENTS = {"dice": "medium", "doudizhu": "expert"}
SEAT = 0
GAMES_A_REPEAT = 6  # a kind of mistake may be used once more for every so many games
LATEST_TURNS = 8  # of each game: late positions are the easier to work out


def starters(name: str) -> Iterator[dict[str, Any]]:
    """At most one from each game."""
    rules, against = GAMES[name], OPPONENTS[name]
    blunderer, opponent = make_bot(name, BLUNDERERS[name]), make_bot(name, against)
    taught: list[Fault] = []
    for number in count():
        dealt = rules.begin(Start(seed=(seed := f"{name}-{number}")))
        bots = [blunderer if seat == SEAT else opponent for seat in range(dealt.seats)]
        *_, game = positions = list(play_out(dealt, bots, until_over_for=SEAT))
        for decision in review(turns_of(positions, SEAT)[-LATEST_TURNS:], against=against):
            fault = _teachable_fault(decision, against)
            if fault and taught.count(fault) <= number // GAMES_A_REPEAT:
                taught.append(fault)
                moves = [*map(rules.write_move, game.moves[: decision.turn.number])]
                yield {"seed": seed, "hand": 1, "against": against, "moves": moves}
                break


def _teachable_fault(decision: Decision, against: str) -> Fault | None:
    """The blunder's kind. None if no leading move is a blunder too: the drill would be easy."""
    turn, verdict, fault, _ = decision
    if not (fault and verdict.grade.is_blunder) or fault.kind.is_finding:
        return None
    tempting = choices(turn.view, against=against)
    return fault.kind if any(choice.grade.is_blunder for choice in tempting) else None


def first_starters(game: str, wanted: int) -> list[dict[str, Any]]:
    return list(islice(starters(game), wanted))


@dataclass(frozen=True)
class Starters(Derived):
    """They are one measurement, since each depends on the kinds of mistake that came before it."""

    name = "starters"

    def sources(self) -> Sources:
        return editions.sources(self.game)

    def measurements(self) -> Measurements:
        return {self.name: partial(first_starters, self.game, STARTERS)}

    def results_in(self, section: dict[str, Any]) -> Results:
        return {self.name: section[self.name]} if self.name in section else {}

    def entries_for(self, results: Results) -> dict[str, Any]:
        return results


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.drills", description=__doc__)
    parser.add_argument("--output", type=Path, default=STARTERS_FILE)
    parser.add_argument("--count", type=int, default=STARTERS, help="for each game")
    parser.add_argument(
        "--games", nargs="+", choices=GAMES, default=list(GAMES), help="the rest are kept"
    )
    options = parser.parse_args(arguments)
    for game in options.games:
        Starters(game, options.output).update({Starters.name: first_starters(game, options.count)})


if __name__ == "__main__":
    main()
