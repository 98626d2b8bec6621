"""Positions to solve, which `scheduling` brings back until they are mastered."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from ai.coach import Decision
from assets import ASSETS
from core import GAMES, Game, Move, Start
from desktop.records import rows
from desktop.records.storage.schema import DRILLS, MASTERED, Row, Statement
from desktop.records.store import Store
from desktop.records.tables import PERSON, Record, Seated

MOST_FROM_A_GAME = 2
STARTERS_A_DAY = 4
STARTER = "starter-"


@dataclass(frozen=True)
class Drill(Seated):
    id: str
    game: str
    position: Game  # with the player to act
    players: tuple[str, ...]  # by seat

    @property
    def is_starter(self) -> bool:
        return self.id.startswith(STARTER)


class Tally(NamedTuple):
    due: int
    waiting: int
    mastered: int
    next_day: date | None  # on which a waiting drill comes back


def from_review(record: Record, decisions: Sequence[Decision], today: date) -> list[Statement]:
    """The game's worst blunders, due at once."""
    blunders = [decision for decision in decisions if decision.verdict.grade.is_blunder]
    blunders.sort(key=lambda decision: -decision.verdict.given_away)
    return [
        _new(
            f"{record.id}-{turn.number}",
            record.slot.game,
            today,
            rows.play_fields(record.start, record.players, record.moves[: turn.number]),
        )
        for turn, *_ in blunders[:MOST_FROM_A_GAME]
    ]


def add_starters(store: Store) -> None:
    """Schedules the starter set, a few a day. Those already scheduled stay as they are."""
    new = []
    for game, plays in _starters().items():
        for number, play in enumerate(plays):
            due = store.today() + timedelta(number // STARTERS_A_DAY)
            start = Start(seed=play["seed"], hand=play["hand"])
            players = (PERSON, *[play["against"]] * (GAMES[game].seats - 1))
            fields = rows.play_fields(start, players, play["moves"])
            new.append(_new(f"{STARTER}{start.seed}", game, due, fields))
    store.db.write(*new)


def due_count(store: Store) -> int:
    return store.db.count(DRILLS, "NOT retired AND due <= ?", [store.today().isoformat()])


def badge_count(store: Store) -> int:
    """The drills due, counting starters that their page will add; 0 if only those are due."""
    if not (due := due_count(store)):
        return 0
    first = (play for plays in _starters().values() for play in plays[:STARTERS_A_DAY])
    return due + sum(not store.db.has(DRILLS, STARTER + play["seed"]) for play in first)


def tally(store: Store, game: str) -> Tally:
    values = {"game": game, "today": store.today().isoformat(), "end": MASTERED.isoformat()}
    due, waiting, mastered = (
        f"game = :game AND NOT retired AND {when}"
        for when in ("due <= :today", "due > :today AND due < :end", "due = :end")
    )
    soonest = store.db.select(DRILLS, f"{waiting} ORDER BY due LIMIT 1", values)
    return Tally(
        store.db.count(DRILLS, due, values),
        store.db.count(DRILLS, waiting, values),
        store.db.count(DRILLS, mastered, values),
        date.fromisoformat(soonest[0]["due"]) if soonest else None,
    )


def next_due(store: Store, game: str) -> Drill | None:
    """Repeats come first, since their timing matters; then the player's newest mistakes."""
    where = (
        "game = ? AND NOT retired AND due <= ?"
        " ORDER BY box DESC, key GLOB ?, due DESC, key DESC LIMIT 1"
    )
    for row in store.db.select(DRILLS, where, [game, store.today().isoformat(), f"{STARTER}*"]):
        return Drill(row["id"], game, rows.replay(row)[-1], tuple(row["players"]))
    return None


def mistake_of(store: Store, drill: Drill) -> Move | None:
    """The move that made the drill, if its game is still in the history."""
    record, turn = store.record(drill.id.rpartition("-")[0]), len(drill.position.moves)
    moves = record.replay().moves if record else ()
    fits = moves[:turn] == drill.position.moves and len(moves) > turn
    return moves[turn] if fits else None


def retire(store: Store, drill_id: str) -> list[Statement]:
    """For a drill that a newer coach refutes. Its row stays, so that no import revives it."""
    row = store.db.get(DRILLS, drill_id)
    return [DRILLS.put(row | {"retired": True})] if row else []


def refuted_by(store: Store, record: Record, decisions: Sequence[Decision]) -> list[Statement]:
    """Retires the game's drills from moves that a new review no longer calls mistakes."""
    sound = (turn for turn, verdict, *_ in decisions if not verdict.grade.is_mistake)
    return [done for turn in sound for done in retire(store, f"{record.id}-{turn.number}")]


def _starters() -> dict[str, list[Row]]:
    shipped = json.loads((ASSETS / "drills.json").read_text("utf-8"))
    return {game: section["starters"] for game, section in shipped.items()}


def _new(name: str, game: str, due: date, play: Row) -> Statement:
    schedule = {"due": due.isoformat(), "answers": 0, "box": 0, "memory": None, "retired": False}
    return DRILLS.add({"id": name, "game": game, **play, **schedule})
