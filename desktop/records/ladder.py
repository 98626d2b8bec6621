"""The player's climb: rating each rated game once, and whom they have beaten."""

from collections import Counter
from contextlib import suppress
from datetime import date
from typing import NamedTuple

import ai
from ai import coach
from ai.cancel import Cancel
from ai.ladder import RatedResult, Standing, edge_of, strength_of_moves
from desktop.records import rows
from desktop.records.ratings import main_line, step_row
from desktop.records.slots import MIXED, Counting
from desktop.records.storage.schema import HISTORY, RATINGS, Row
from desktop.records.store import Store

# A game that a later step names as `previous` was rated, even if its own step has been lost.
_UNRATED = (
    f"game = :game AND counting = '{Counting.RATED}'"
    " AND key NOT IN (SELECT key FROM ratings UNION SELECT previous FROM ratings)"
)
_AMONG_CHARACTERS = (
    f"game = ? AND counting IN ('{Counting.RATED}', '{Counting.CASUAL}') AND level = '{MIXED}'"
    " AND NOT assisted"
)


class Step(NamedTuple):
    """What one rated game did to the rating."""

    record_id: str
    day: date
    before: Standing
    after: Standing
    strength: int | None = None  # the rating that its moves showed, if the coach judged them

    @property
    def change(self) -> int:
        return self.after.rating - self.before.rating


class Rivalry(NamedTuple):
    """By character: the games that the player finished ahead of them, and behind."""

    ahead: Counter[str]
    behind: Counter[str]


def climb(store: Store, game: str) -> list[Step]:
    """The stored steps, in the order of play."""
    return [*map(_read_step, main_line(store.db.select(RATINGS, "game = ?", [game])))]


def standing(store: Store, game: str) -> Standing:
    steps = climb(store, game)
    return steps[-1].after if steps else Standing(game)


def settle(store: Store, game: str, cancel: Cancel | None = None) -> list[Step]:
    """The climb, once every rated game has its step. The coach is slow: use a worker thread."""
    for row in store.db.select(HISTORY, f"{_UNRATED} ORDER BY sequence", {"game": game}):
        outcome = _outcome(row, cancel)
        with store.db.lock:  # another thread may have rated it meanwhile, or reset the game
            if store.db.count(HISTORY, f"{_UNRATED} AND key = :id", row):
                store.db.write(RATINGS.add(_next_step(climb(store, game), row, outcome)))
    return climb(store, game)


def beaten(store: Store, game: str) -> set[str]:
    """The characters that the player has won against, rated or casual, without a hint."""
    won = store.db.select(HISTORY, f"{_AMONG_CHARACTERS} AND won", [game])
    return {row["players"][seat] for row in won for seat in row["ahead_of"]}


def rivalry(store: Store, game: str) -> Rivalry:
    played = store.db.select(HISTORY, _AMONG_CHARACTERS, [game])
    return Rivalry(
        *(
            Counter(row["players"][seat] for row in played for seat in row[seats])
            for seats in ("ahead_of", "behind")
        )
    )


def _outcome(row: Row, cancel: Cancel | None) -> RatedResult:
    record, edge = rows.read_record(row), None
    if not record.forfeit:
        with suppress(ai.Unavailable):  # without the coach, the result alone counts
            turns = coach.turns_of(record.positions(), record.seat)
            edge = edge_of(record.slot.game, turns, record.players, cancel)
    return RatedResult(record.opponents, record.points, row["won"], edge, record.forfeit)


def _next_step(steps: list[Step], rated: Row, outcome: RatedResult) -> Row:
    game = rated["game"]
    previous, before = (steps[-1].record_id, steps[-1].after) if steps else ("", Standing(game))
    after = before.after(outcome)
    estimate = after.rating + after.owed
    row = step_row(rated, previous, after.played, before.rating, after.rating, estimate)
    if outcome.edge is not None:
        row["strength"] = round(strength_of_moves(game, outcome.opponents, outcome.edge))
    return row


def _read_step(row: Row) -> Step:
    game, played = row["game"], row["played"]
    before = Standing(game, row["before"], played - 1)
    after = Standing(game, row["after"], played, owed=row["estimate"] - row["after"])
    return Step(row["id"], date.fromisoformat(row["day"]), before, after, row["strength"])
