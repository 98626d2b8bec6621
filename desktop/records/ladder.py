"""The player's climb: the steps of their rating, and whom they have beaten."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from ai.cast import CAST
from ai.ladder import Result, Standing
from desktop.records import matches
from desktop.records.matches import Match, Tally
from desktop.records.ratings import main_line
from desktop.records.slots import MIXED, Counting, Slot
from desktop.records.storage.schema import ACHIEVEMENTS, HISTORY, RATINGS, Row
from desktop.records.store import Store

BEAT = "beat."  # and a character's name: the achievement of winning a match against it

_AMONG_CHARACTERS = (
    f"game = ? AND counting IN ('{Counting.RATED}', '{Counting.MATCH}', '{Counting.CASUAL}')"
    f" AND level = '{MIXED}' AND NOT assisted"
)


class Step(NamedTuple):
    """What one rated match did to the rating, and why."""

    id: str  # the match's
    day: date
    before: Standing
    after: Standing
    rival: str  # empty for a single game, which is what earlier versions rated
    result: Result
    given_up: bool = False
    cost: float | None = None  # the mean of a decision in its reviews, if it had them
    edition: int | None = None  # of the coach that made those

    @property
    def change(self) -> int:
        return self.after.rating - self.before.rating

    @property
    def promoted(self) -> bool:
        return self.after.passed > self.before.rank


def climb(store: Store, game: str) -> list[Step]:
    """The stored steps, in the order of play."""
    steps: list[Step] = []
    for row in main_line(store.db.select(RATINGS, "game = ?", [game])):
        steps.append(_read_step(row, steps[-1].after if steps else Standing(game)))
    return steps


def step_of(store: Store, match_id: str) -> Step | None:
    """Even of a line of steps that lost to a longer one."""
    if not (row := store.db.get(RATINGS, match_id)):
        return None
    previous = store.db.get(RATINGS, row["previous"])
    return _read_step(row, _after(previous) if previous else Standing(row["game"]))


def standing(store: Store, game: str) -> Standing:
    """A rank that was reached on another line of steps is kept too."""
    if not (steps := store.db.select(RATINGS, "game = ?", [game])):
        return Standing(game)
    return _after(main_line(steps)[-1])._replace(passed=max(step["rank"] for step in steps))


def beaten(store: Store, game: str) -> set[str]:
    """The characters that the player has won a game or a match against, without a hint."""
    won = store.db.select(HISTORY, f"{_AMONG_CHARACTERS} AND won", [game])
    rivals = store.db.select(ACHIEVEMENTS, "key GLOB ?", [f"{game}/{BEAT}*"])
    at_the_table = {row["players"][seat] for row in won for seat in row["ahead_of"]}
    return at_the_table | {row["name"].removeprefix(BEAT) for row in rivals}


def rivalry(store: Store, game: str) -> dict[str, Tally]:
    """By character: a point for each game at its table and each match against it, to the winner."""
    played = store.db.select(HISTORY, _AMONG_CHARACTERS, [game])
    results = Counter(
        (row["players"][seat], result)
        for seats, result in (("ahead_of", Result.WON), ("behind", Result.LOST))
        for row in played
        for seat in row[seats]
    )
    results.update(
        (row["rival"], Result(row["result"]))
        for row in store.db.select(RATINGS, "game = ?", [game])
    )
    results.update(
        (match.rival.key, result_of(match))
        for match in matches.finished(store, Slot(game, Counting.MATCH))
        if match.rival and match.decided
    )
    tallies = {}
    for who in CAST:
        half = results[who, Result.DRAWN] / 2
        tallies[who] = Tally(results[who, Result.WON] + half, results[who, Result.LOST] + half)
    return tallies


def result_of(match: Match) -> Result:
    """Against its rival, as its score shows."""
    lead = match.tally(match.rival).lead if match.rival else 0
    return Result.WON if lead > 0 else Result.LOST if lead else Result.DRAWN


def _after(row: Row) -> Standing:
    return Standing(row["game"], row["after"], row["played"], round(row["estimate"]), row["rank"])


def _read_step(row: Row, earlier: Standing) -> Step:
    before = earlier._replace(rating=row["before"], played=row["played"] - 1)
    reasons = row["rival"], Result(row["result"]), row["given_up"], row["cost"], row["edition"]
    return Step(row["id"], date.fromisoformat(row["day"]), before, _after(row), *reasons)
