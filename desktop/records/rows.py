"""Tables and finished games, to and from their database rows."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from itertools import accumulate
from sqlite3 import Row
from typing import Any, TypeAlias

from core import GAMES, Game, IllegalMove, Reason
from desktop.records.summary import summarise
from desktop.records.tables import DAILY_HANDS, PLAYER, Slot, Table

Fields: TypeAlias = Row | Mapping[str, Any]


@dataclass(frozen=True)
class Record:
    """A finished dice game or card hand: its deal and its moves."""

    id: str
    slot: Slot
    seed: str
    hand: int
    moves: tuple[str, ...]  # every seat's, in their stored form
    edition: int
    points: int
    finished: datetime | None = None  # by the player's clock; None for a friend's game
    forfeit: bool = False
    assisted: bool = False

    def replay(self) -> Game:
        """The last position."""
        return GAMES[self.slot.game].replay(self.seed, self.hand, self.moves)

    def positions(self) -> list[Game]:
        """The deal, then the position after each move."""
        rules = GAMES[self.slot.game]
        deal, moves = rules.deal(self.seed, self.hand), map(rules.read_move, self.moves)
        return list(accumulate(moves, lambda game, move: game.play(move), initial=deal))


def table_row(table: Table) -> dict[str, Any]:
    carried = json.dumps(table.carried)
    return {"slot": table.slot.key, "id": table.id, "carried": carried, **_deal(table)}


def read_table(row: Fields) -> Table:
    """Raises `ValueError` if the row is not a game that the rules allow."""
    slot = read_slot(row)
    rules = GAMES[slot.game]
    carried = tuple(json.loads(row["carried"]))
    if len(carried) not in (0, rules.seats) or not all(type(score) is int for score in carried):
        raise ValueError("the running scores are not one number a seat")
    if slot.day and (row["seed"] != slot.new_seed() or row["hand"] > DAILY_HANDS[slot.game]):
        raise ValueError("this is not that Daily's deal")
    table = Table(
        slot,
        rules.deal(row["seed"], row["hand"]),
        row["id"],
        row["seed"],
        row["hand"],
        carried,
        row["edition"],
        bool(row["assisted"]),
    )
    for text in split_moves(row["moves"]):
        if table.hand_over:
            raise IllegalMove(Reason.GAME_OVER)
        table = table.after(rules.read_move(text))
    return table


def game_row(table: Table, now: datetime) -> dict[str, Any]:
    """The history's row for the current hand: its result, or else a forfeit."""
    return {
        "id": table.history_id(),
        "finished": now.timestamp(),
        "local_day": now.date().isoformat(),
        "local_time": now.isoformat(timespec="seconds"),
        "forfeit": not table.game.is_over_for(PLAYER),
        **_deal(table),
        **vars(summarise(table.game)),
    }


def read_record(row: Fields) -> Record:
    return Record(
        id=row["id"],
        slot=read_slot(row),
        seed=row["seed"],
        hand=row["hand"],
        moves=split_moves(row["moves"]),
        edition=row["edition"],
        points=row["points"],
        finished=datetime.fromisoformat(row["local_time"]),
        forfeit=bool(row["forfeit"]),
        assisted=bool(row["assisted"]),
    )


def record_of(table: Table, now: datetime) -> Record:
    """A table's finished hand or game. It has no id unless the history has it."""
    return read_record(game_row(table, now) | {"id": table.record_id or ""})


def read_slot(row: Fields) -> Slot:
    day = None if row["day"] is None else date.fromisoformat(row["day"])
    return Slot(row["game"], row["mode"], day, bool(row["practice"]))


def slot_fields(slot: Slot) -> dict[str, Any]:
    return {"game": slot.game, "mode": slot.mode, "day": slot.day and slot.day.isoformat()}


def split_moves(text: str) -> tuple[str, ...]:
    return tuple(text.split(",")) if text else ()


def _deal(table: Table) -> dict[str, Any]:
    return slot_fields(table.slot) | {
        "practice": table.slot.practice,
        "seed": table.seed,
        "hand": table.hand,
        "moves": ",".join(map(GAMES[table.slot.game].write_move, table.game.moves)),
        "edition": table.edition,
        "assisted": table.assisted,
    }
