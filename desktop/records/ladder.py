"""The player's climb, worked out afresh from the stored games. Only each game's edge is kept."""

from collections import Counter
from contextlib import suppress
from datetime import date
from typing import NamedTuple

import ai
from ai import coach
from ai.cancel import Cancel
from ai.ladder import Outcome, Standing, edge_of
from desktop.records import rows
from desktop.records.slots import MIXED, Counting
from desktop.records.storage.schema import EDGES, HISTORY
from desktop.records.store import Store

_RATED = f"game = ? AND counting = '{Counting.RATED}'"
_AMONG_CHARACTERS = (
    f"game = ? AND counting IN ('{Counting.RATED}', '{Counting.CASUAL}') AND level = '{MIXED}'"
    " AND NOT assisted"
)


class Step(NamedTuple):
    """One rated game."""

    record_id: str
    day: date
    outcome: Outcome
    before: Standing
    after: Standing

    @property
    def change(self) -> int:
        return self.after.rating - self.before.rating


class Rivalry(NamedTuple):
    """By character: the games that the player finished ahead of them, and behind."""

    ahead: Counter[str]
    behind: Counter[str]


def climb(store: Store, game: str) -> list[Step]:
    """In the order of play."""
    edges = {row["game_id"]: row["edge"] for row in store.db.select(EDGES, "game = ?", [game])}
    steps, now = [], Standing(game)
    for row in store.db.select(HISTORY, f"{_RATED} ORDER BY finished, key", [game]):
        edge = edges.get(row["id"])
        opponents = rows.read_record(row).opponents
        outcome = Outcome(opponents, row["points"], row["won"], edge, row["forfeit"])
        before, now = now, now.after(outcome)
        steps.append(Step(row["id"], date.fromisoformat(row["local_day"]), outcome, before, now))
    return steps


def standing(store: Store, game: str) -> Standing:
    steps = climb(store, game)
    return steps[-1].after if steps else Standing(game)


def settle(store: Store, game: str, cancel: Cancel | None = None) -> list[Step]:
    """The climb, once the coach has found each edge that is missing. Slow: use a worker thread."""
    with suppress(ai.Unavailable):  # without the coach, the results alone count
        waiting = f"{_RATED} AND NOT forfeit AND key NOT IN (SELECT key FROM edges)"
        for record in map(rows.read_record, store.db.select(HISTORY, waiting, [game])):
            turns = coach.turns_of(record.positions(), record.seat)
            edge = edge_of(game, turns, record.players, cancel)
            with store.db.lock:
                if store.db.has(HISTORY, record.id):  # or else it was reset meanwhile
                    row = {"game_id": record.id, "game": game, "edge": round(edge, 3)}
                    store.db.write(EDGES.add(row))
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
