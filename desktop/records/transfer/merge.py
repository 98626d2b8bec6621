"""Which of two records' rows is kept: the one that is here, but for tables and first attempts."""

from collections.abc import Iterator

from desktop.records import reconcile, rows, validation
from desktop.records.storage.checked import CheckedRows, batches
from desktop.records.storage.schema import ATTEMPTS, SCHEMAS, TABLES, Row, RowSchema, Statement
from desktop.records.store import Store

CONTESTED = (ATTEMPTS, TABLES)


def steps(store: Store, other: CheckedRows) -> Iterator[tuple[int, int]]:
    """Merges a batch at a time, giving the rows done and their total. It can be repeated."""
    db = store.db
    done, total = 0, sum(map(other.count, SCHEMAS.values()))
    for kind in SCHEMAS.values():
        for batch in batches(other.scan(kind)):
            with db.lock:
                db.write(*(change for row in batch for change in _changes(db, other, kind, row)))
                store.forget_tables()
            done += len(batch)
            yield done, total
    for slots in batches(reconcile.dailies_in(other)):
        with db.lock:
            db.write(
                *(each for slot in slots for each in reconcile.settled(db, slot, store.clock()))
            )
        yield done, total


def _changes(db: CheckedRows, other: CheckedRows, kind: RowSchema, row: Row) -> list[Statement]:
    if kind is ATTEMPTS:
        return [kind.put(row)] if _attempt_counts(db, other, row) else []
    if kind is TABLES:
        return [kind.put(row)] if _table_is_welcome(db, row) else []
    placed = validation.placed(db, kind, row)
    return [kind.add(placed)] if placed else []


def _attempt_counts(db: CheckedRows, other: CheckedRows, attempt: Row) -> bool:
    """The earlier of two counts, unless it is unfinished and could not be resumed here."""
    here = db.get(ATTEMPTS, attempt)
    if not here:
        return True
    if (attempt["started"], attempt["table_id"]) >= (here["started"], here["table_id"]):
        return False
    table = other.get(TABLES, rows.slot_fields(rows.read_slot(attempt)))
    return not table or table["id"] != attempt["table_id"] or rows.read_table(table).finished


def _table_is_welcome(db: CheckedRows, row: Row) -> bool:
    """Never in place of a table in progress, nor to play again what was played here."""
    slot = rows.read_slot(row)
    attempt = db.get(ATTEMPTS, row) if slot.first_attempt else None
    if attempt and attempt["table_id"] != row["id"]:
        return False
    if not db.has(TABLES, TABLES.key_of(row)):
        return True
    here = reconcile.current_table(db, slot)
    if here and (here.id == row["id"] or not here.finished):
        return False
    theirs = reconcile.caught_up(db, rows.read_table(row))
    return bool(theirs and not theirs.finished)
