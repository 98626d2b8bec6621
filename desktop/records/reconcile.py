"""Keeping tables and first attempts in step with the history, whichever of them is older.

After a rescue or an import, any of the three may be missing or behind the others.
"""

from dataclasses import replace
from datetime import datetime
from itertools import chain
from operator import itemgetter

import ai
from desktop.records import rows
from desktop.records.slots import Counting, Slot
from desktop.records.specs import GAME_SPECS
from desktop.records.storage.checked import CheckedRows
from desktop.records.storage.schema import ATTEMPTS, HISTORY, TABLES, Row, Statement
from desktop.records.tables import Table, daily_record_id, table_id_of


def current_table(db: CheckedRows, slot: Slot) -> Table | None:
    """The slot's table, brought up to date. An unfinished first attempt always has one."""
    if row := db.get(TABLES, rows.slot_fields(slot)):
        return caught_up(db, rows.read_table(row))
    attempt = db.get(ATTEMPTS, rows.daily_fields(slot)) if slot.first_attempt else None
    return table_from_history(db, attempt) if attempt and attempt["score"] is None else None


def table_from_history(db: CheckedRows, attempt: Row) -> Table | None:
    """An attempt's table, as far as its recorded hands tell."""
    table = Table.dealt(rows.read_slot(attempt), ai.EDITION)
    return caught_up(db, replace(table, id=attempt["table_id"]))


def caught_up(db: CheckedRows, table: Table) -> Table | None:
    """The table, played forward through its hands that the history has. None if forfeited."""
    while True:
        if not table.hand_over:
            if not (ending := _ending(db, table)):
                return table
            if ending["forfeit"]:
                return None
            table = replace(
                rows.read_table(ending), slot=table.slot, id=table.id, carried=table.carried
            )
        if not (table.has_next_hand and _ending(db, following := table.with_next_hand())):
            return table
        table = following


def attempt_row(slot: Slot, table_id: str, started: float) -> Row:
    begun: Row = {"table_id": table_id, "started": started, "score": None, "names": []}
    return rows.daily_fields(slot) | begun


def dailies_in(db: CheckedRows) -> set[Slot]:
    """Every Daily that was begun. Their number grows with the days, not with the games."""
    begun = chain(db.scan(ATTEMPTS), db.scan(TABLES), db.scan(HISTORY, "counting = 'daily'"))
    return {rows.read_slot(row).as_first_attempt() for row in begun if row["day"]}


def daily(db: CheckedRows, slot: Slot, now: datetime) -> list[Statement]:
    """The changes that give a Daily its attempt and score, and make its other hands practice."""
    hands = db.select(HISTORY, rows.THIS_DAILY, rows.daily_fields(slot))
    table = db.get(TABLES, rows.slot_fields(slot))
    attempt = stored = db.get(ATTEMPTS, rows.daily_fields(slot))
    if not attempt:
        in_order = sorted(hands, key=itemgetter("sequence"))
        begun = [
            (hand["finished"], table_id_of(hand["id"]))
            for hand in in_order
            if hand["counting"] == Counting.DAILY
        ]
        begun += [(now.timestamp(), table["id"])] if table else []
        if not begun:
            return []
        started, table_id = begun[0]
        attempt = attempt_row(slot, table_id, started) | {"names": None}
    score = score_of(attempt, hands)
    if score is None and table and table["id"] == attempt["table_id"]:  # a hand's row was lost
        played = rows.read_table(table)
        score = played.totals[played.seat] if played.finished else None
    attempt = attempt if score is None else attempt | {"score": score}
    recounted = (hand | {"counting": counting_of(hand, attempt).value} for hand in hands)
    return [
        *([ATTEMPTS.put(attempt)] if attempt != stored else []),
        *(HISTORY.put(hand) for hand in recounted if hand not in hands),
    ]


def counting_of(hand: Row, attempt: Row) -> Counting:
    counts = table_id_of(hand["id"]) == attempt["table_id"]
    return Counting.DAILY if counts else Counting.PRACTICE


def hand_ids(attempt: Row) -> list[str]:
    hands = range(1, GAME_SPECS[attempt["game"]].daily_hands + 1)
    return [daily_record_id(attempt["table_id"], hand) for hand in hands]


def score_of(attempt: Row, hands: list[Row]) -> int | None:
    """None unless all of the attempt's hands are among `hands`."""
    points, wanted = {hand["id"]: hand["points"] for hand in hands}, hand_ids(attempt)
    return sum(points[id] for id in wanted) if points.keys() >= set(wanted) else None


def _ending(db: CheckedRows, table: Table) -> Row | None:
    """The history's row for the table's hand. One that was played another way is another game."""
    first = daily_record_id(table.id, table.hand)
    moves = rows.written_moves(table.slot.game, table.game)
    for row in db.select(HISTORY, "key = ? OR key GLOB ?", [first, f"{first}-*"]):
        same_way = rows.split_moves(row["moves"])[: len(moves)] == moves
        if rows.read_start(row) == table.game.start and (same_way or table.slot.first_attempt):
            return row
    return None
