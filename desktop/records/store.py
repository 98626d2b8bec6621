"""The player's tables, history and settings."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from sqlite3 import Row
from typing import Any, Self

import ai
from core import IllegalMove, Move, Reason
from desktop.records import rows
from desktop.records.database import Database, Notice, Statement, insert
from desktop.records.rows import Record
from desktop.records.tables import DAILY_HANDS, MIXED_EDITIONS, Slot, Table

THIS_DAILY = "game = :game AND day = :day AND mode = :mode"
_KINDS = ((int, float), (str,), (list, tuple), (dict,))


def local_now() -> datetime:
    return datetime.now().astimezone()


def settle_attempt(slot: Slot) -> list[Statement]:
    """Marks all but the attempt that counts as practice, and scores it once it is complete."""
    hands = f"games INDEXED BY games_daily WHERE {THIS_DAILY}"
    counting = f"id GLOB (SELECT table_id FROM attempts WHERE {THIS_DAILY}) || '-*'"
    score = f"SELECT iif(count(*) = :hands, sum(points), NULL) FROM {hands} AND NOT practice"
    values = rows.slot_fields(slot) | {"hands": DAILY_HANDS[slot.game]}
    return [
        (
            f"UPDATE games INDEXED BY games_daily SET practice = NOT ({counting})"
            f" WHERE {THIS_DAILY}",
            values,
        ),
        (f"UPDATE attempts SET score = ({score}) WHERE {THIS_DAILY}", values),
    ]


class DayLocked(ValueError):
    """A Daily whose day has not come."""


class Store:
    def __init__(self, db: Database, clock: Callable[[], datetime]) -> None:
        self.db = db
        self.clock = clock
        # What is on screen stays playable even if a backup has to take the file's place.
        self._tables: dict[Slot, Table] = {}

    @classmethod
    def open(cls, folder: Path, clock: Callable[[], datetime] = local_now) -> Self:
        """Never raises for a bad file or folder: see `notice` and `saving`."""
        return cls(Database(folder), clock)

    @property
    def folder(self) -> Path:
        return self.db.folder.path

    @property
    def notice(self) -> Notice | None:
        """It can also appear later, when a query or a backup meets damage."""
        return self.db.notice

    @property
    def saving(self) -> bool:
        """False while writes fail. Play goes on in memory, and is saved once they work again."""
        return self.db.saving

    def today(self) -> date:
        return self.clock().date()

    def back_up(self) -> None:
        """Checks the whole file and copies it. Slow: call it on a worker thread.

        After damage it also brings back what the file set aside holds beyond the backup.
        """
        from desktop.records.merge import rescue  # it builds on this class

        self.db.back_up()
        if damaged := self.db.take_unrescued():
            rescue(self, damaged)

    def close(self) -> None:
        self.db.close()

    def setting(self, key: str, default: Any = None) -> Any:
        """`default` stands in for a value that is missing, or of another kind than itself.

        Keys that start with a game's name and a dot are that game's own.
        """
        found = self.db.read("SELECT value FROM settings WHERE key = ?", [key])
        try:
            value = json.loads(found[0]["value"])
        except (IndexError, ValueError):
            return default
        kinds = next((kinds for kinds in _KINDS if isinstance(default, kinds)), object)
        return value if isinstance(value, kinds) else default

    def set_setting(self, key: str, value: Any) -> None:
        self.db.write(insert("settings", {"key": key, "value": json.dumps(value)}, "REPLACE"))

    def table(self, slot: Slot) -> Table | None:
        """The slot's table as it was left. A finished one stays until it is replaced."""
        with self.db.lock:
            if slot not in self._tables:
                found = self.db.read("SELECT * FROM tables WHERE slot = ?", [slot.key])
                try:
                    self._tables[slot] = rows.read_table(found[0])
                except (IndexError, TypeError, ValueError):
                    return None
            return self._tables[slot]

    def new_table(self, slot: Slot) -> Table:
        """Replaces the slot's table, recording its forfeit if it has one.

        A Daily's rules decide the slot of the table that comes back: an unfinished first attempt
        is resumed, today's is begun, and any other is practice.
        """
        if slot.day:
            return self._new_daily(replace(slot, practice=False), slot.day)
        return self._deal(slot)

    def play(self, table: Table, move: Move) -> Table:
        """Saves the move, and with a last move the result, in one transaction."""
        table = self._current(table)
        if table.hand_over:
            raise IllegalMove(Reason.GAME_OVER)
        if table.edition != ai.EDITION:
            table = replace(table, edition=MIXED_EDITIONS)
        table = table.after(move)
        return self._save(table, *(self._result(table) if table.record_id else ()))

    def next_hand(self, table: Table) -> Table:
        table = self._current(table).with_next_hand()
        return self._save(replace(table, edition=ai.EDITION))

    def mark_assisted(self, table: Table) -> Table:
        table = self._current(table)
        return table if table.hand_over else self._save(replace(table, assisted=True))

    def games_stored(self, game: str | None = None) -> int:
        where, values = ("WHERE game = ?", [game]) if game else ("", [])
        return int(self.db.read(f"SELECT count(*) FROM games {where}", values)[0][0])

    def record(self, record_id: str) -> Record | None:
        found = self.db.read("SELECT * FROM games WHERE id = ?", [record_id])
        return rows.read_record(found[0]) if found else None

    def attempt(self, slot: Slot) -> Row | None:
        """The attempt that counts at a Daily, if one was begun."""
        found = self.db.read(f"SELECT * FROM attempts WHERE {THIS_DAILY}", rows.slot_fields(slot))
        return found[0] if found else None

    def reset(self, game: str) -> bool:
        """Removes all that belongs to one game. False if a copy on the disk was out of reach."""
        owned = ("games", "tables", "attempts", "friends", "pars", "drills")
        erased = self.db.erase(
            ("DELETE FROM reviews WHERE game_id IN (SELECT id FROM games WHERE game = ?)", [game]),
            ("DELETE FROM settings WHERE key GLOB ?", [f"{game}.*"]),
            *((f"DELETE FROM {table} WHERE game = ?", [game]) for table in owned),
        )
        self.forget_tables(slot for slot in list(self._tables) if slot.game == game)
        return erased

    def forget_tables(self, slots: Iterable[Slot]) -> None:
        """Has tables read afresh, after their rows were changed."""
        with self.db.lock:
            for slot in slots:
                self._tables.pop(slot, None)

    def _new_daily(self, slot: Slot, day: date) -> Table:
        first, attempt = self.table(slot), self.attempt(slot)
        if first and not first.finished:
            return first
        if not attempt and day > self.today():
            raise DayLocked(f"{day} has not come")
        if attempt or day < self.today():
            return self._deal(replace(slot, practice=True))
        table = Table.dealt(slot, ai.EDITION)
        return self._save(table, self._begin_attempt(table))

    def _begin_attempt(self, table: Table) -> Statement:
        begun = {"table_id": table.id, "started": self.clock().timestamp()}
        return insert("attempts", rows.slot_fields(table.slot) | begun)

    def _deal(self, slot: Slot) -> Table:
        old = self.table(slot)
        forfeit = self._result(old) if old and old.forfeit is not None else []
        return self._save(Table.dealt(slot, ai.EDITION), *forfeit)

    def _current(self, table: Table) -> Table:
        """The saved table that `table` stands for. An old position is refused: there is no undo."""
        if table.is_scratch:
            return table
        saved = self.table(table.slot)
        if not saved or (saved.id, saved.game) != (table.id, table.game):
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        return saved

    def _result(self, table: Table) -> list[Statement]:
        statements = [insert("games", rows.game_row(table, self.clock()))]
        if table.slot.first_attempt:
            # The attempt is begun again in case a backup from before it was restored.
            statements += [self._begin_attempt(table), *settle_attempt(table.slot)]
        return statements

    def _save(self, table: Table, *also: Statement) -> Table:
        if not table.is_scratch:
            self.db.write(insert("tables", rows.table_row(table), "REPLACE"), *also)
            self._tables[table.slot] = table
        return table
