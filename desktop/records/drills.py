"""Positions to solve, which come back at growing intervals until they are mastered."""

import json
from collections.abc import Sequence
from datetime import date, timedelta
from sqlite3 import Row
from typing import TYPE_CHECKING, NamedTuple

from assets import ASSETS
from core import GAMES, Game
from desktop.records.database import Statement, insert
from desktop.records.rows import Record
from desktop.records.store import Store
from desktop.records.tables import PLAYER

if TYPE_CHECKING:
    from ai.coach import Decision

WAITS = (1, 3, 7, 21)  # days until a drill returns, by the right answers in a row
MASTERED = date.max
MOST_FROM_A_GAME = 2
STARTERS_A_DAY = 4
STARTER = "starter-"


class Drill(NamedTuple):
    id: str
    game: str
    position: Game  # with the player to act
    box: int  # right answers in a row

    @property
    def is_starter(self) -> bool:
        return self.id.startswith(STARTER)


class Tally(NamedTuple):
    due: int
    waiting: int
    mastered: int
    next_day: date | None  # on which a waiting drill comes back


def from_review(record: Record, decisions: Sequence["Decision"], today: date) -> list[Statement]:
    """The game's worst blunders, due at once."""
    blunders = [decision for decision in decisions if decision.verdict.grade.is_blunder]
    blunders.sort(key=lambda decision: -decision.verdict.given_away)
    return [
        _new(
            f"{record.id}-{turn.number}",
            record.slot.game,
            today,
            {"seed": record.seed, "hand": record.hand, "moves": record.moves[: turn.number]},
        )
        for turn, _, _ in blunders[:MOST_FROM_A_GAME]
    ]


def add_starters(store: Store) -> None:
    """Schedules the starter set, a few a day. Those already scheduled stay as they are."""
    starters = json.loads((ASSETS / "drills.json").read_text("utf-8"))
    today = store.today()
    store.db.write(
        *(
            _new(f"{STARTER}{body['seed']}", game, today + timedelta(n // STARTERS_A_DAY), body)
            for game, bodies in starters.items()
            for n, body in enumerate(bodies)
        )
    )


def due_count(store: Store) -> int:
    sql = "SELECT count(*) FROM drills WHERE due <= ?"
    return int(store.db.read(sql, [store.today().isoformat()])[0][0])


def tally(store: Store, game: str) -> Tally:
    ((due, waiting, mastered, day),) = store.db.read(
        "SELECT total(due <= :today), total(due > :today AND due < :end), total(due = :end),"
        " min(due) FILTER (WHERE due > :today AND due < :end) FROM drills WHERE game = :game",
        {"game": game, "today": store.today().isoformat(), "end": MASTERED.isoformat()},
    )
    return Tally(int(due), int(waiting), int(mastered), date.fromisoformat(day) if day else None)


def next_due(store: Store, game: str) -> Drill | None:
    """Repeats come first, since their timing matters; then the player's newest mistakes."""
    sql = (
        "SELECT * FROM drills WHERE game = ? AND due <= ?"
        " ORDER BY box DESC, id GLOB ?, rowid DESC LIMIT 1"
    )
    while found := store.db.read(sql, [game, store.today().isoformat(), f"{STARTER}*"]):
        if drill := _read(found[0]):
            return drill
        store.db.write(("DELETE FROM drills WHERE id = ?", [found[0]["id"]]))  # it is no position
    return None


def answer(store: Store, drill: Drill, *, right: bool) -> int | None:
    """Reschedules a drill. Gives the days until it returns, or None once it is mastered."""
    box = drill.box + 1 if right else 0
    wait = WAITS[box] if box < len(WAITS) else None
    due = store.today() + timedelta(wait) if wait else MASTERED
    sql = "UPDATE drills SET box = ?, due = ? WHERE id = ?"
    store.db.write((sql, [box, due.isoformat(), drill.id]))
    return wait


def _new(name: str, game: str, due: date, body: object) -> Statement:
    row = {"id": name, "game": game, "due": due.isoformat(), "box": 0, "body": json.dumps(body)}
    return insert("drills", row)


def _read(row: Row) -> Drill | None:
    try:
        body = json.loads(row["body"])
        position = GAMES[row["game"]].replay(body["seed"], body["hand"], body["moves"])
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
    return (
        Drill(row["id"], row["game"], position, row["box"]) if position.to_act == PLAYER else None
    )
