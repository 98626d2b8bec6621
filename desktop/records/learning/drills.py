"""Positions to solve, which `scheduling` brings back until they are mastered."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from zlib import crc32

import ai
from ai.bots import MASTER
from ai.coach import Decision
from ai.lessons import SEAT, Exercise, Idea, Lesson
from core import GAMES, Game, Move
from desktop.records import rows
from desktop.records.storage.schema import DRILLS, MASTERED, Row, Statement
from desktop.records.store import Store
from desktop.records.tables import PERSON, Record, Seated

MOST_FROM_A_GAME = 2
OF_LESSON = "lesson-"  # begins an id, which goes on with the idea's name


@dataclass(frozen=True)
class Drill(Seated):
    id: str
    game: str
    position: Game  # with the player to act
    players: tuple[str, ...]  # by seat

    @property
    def lesson(self) -> Lesson | None:
        """The one in which it was missed."""
        source = self.id.rpartition("-")[0]
        return next((it for it in ai.course(self.game) if source == OF_LESSON + it.idea.name), None)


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


def from_lesson(store: Store, idea: Idea, exercise: Exercise) -> Drill:
    """Keeps the position itself, which the course may not always have."""
    game, players = exercise.game, players_of(exercise)
    moves = [*map(GAMES[game].write_move, exercise.moves)]
    play = rows.play_fields(exercise.start, players, moves)
    name = f"{OF_LESSON}{idea.name}-{crc32(repr([game, *exercise.start, *moves]).encode()):08x}"
    store.db.write(_new(name, game, store.today(), play))
    return Drill(name, game, exercise.position, players)


def players_of(exercise: Exercise) -> tuple[str, ...]:
    """Masters, since that is how the coach read the others when it was mined."""
    return tuple(PERSON if seat == SEAT else MASTER for seat in range(exercise.position.seats))


def due_count(store: Store) -> int:
    return store.db.count(DRILLS, "NOT retired AND due <= ?", [store.today().isoformat()])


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
    """Repeats come first, since their timing matters; then the newest."""
    where = "game = ? AND NOT retired AND due <= ? ORDER BY box DESC, due DESC, key DESC LIMIT 1"
    for row in store.db.select(DRILLS, where, [game, store.today().isoformat()]):
        return Drill(row["id"], game, rows.replay(row)[-1], tuple(row["players"]))
    return None


def mistake_of(store: Store, drill: Drill) -> Move | None:
    """The move that made the drill, if the history has it; for a lesson's, the tempting one."""
    if drill.lesson:
        same = (it for it in drill.lesson.exercises if it.position == drill.position)
        return next((exercise.tempting for exercise in same), None)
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


def _new(name: str, game: str, due: date, play: Row) -> Statement:
    schedule = {"due": due.isoformat(), "answers": 0, "box": 0, "memory": None, "retired": False}
    return DRILLS.add({"id": name, "game": game, **play, **schedule})
