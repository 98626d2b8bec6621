"""Reading all that is sound in a records file, of any version and in any condition."""

import mmap
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from desktop.records import validation
from desktop.records.migration import version_1
from desktop.records.storage import files
from desktop.records.storage.checked import (
    MALFORMED,
    CheckedRows,
    Progress,
    batches,
    check_structure,
)
from desktop.records.storage.files import FAILURES
from desktop.records.storage.schema import (
    ATTEMPTS,
    HISTORY,
    MARK,
    SCHEMAS,
    Row,
    RowSchema,
    read_line,
)

_LINE = re.compile(f"{MARK}[ -~]+\n".encode())


@dataclass
class Salvage:
    """What reading one file came to."""

    whole: bool = False  # nothing in it was damaged
    rows: int = 0  # that were sound
    spoilt: list[tuple[RowSchema, Row]] = field(
        default_factory=list
    )  # unchecked cells of rows in doubt


def salvage(path: Path, target: CheckedRows, progress: Progress) -> Salvage:
    """Adds the file's sound rows to `target`, except where that has their keys already."""
    found = Salvage()
    with closing(files.read_only(path)) as source:
        source.text_factory = lambda data: data.decode(errors="replace")
        with suppress(*FAILURES):
            source.execute("PRAGMA writable_schema = ON")  # lets a truncated file be read
        is_old = _is_schema_1(source)
        found.whole = _is_well_built(source, is_old)
        total = sum(_count(source, kind) for kind in SCHEMAS.values())
        read = _read_schema_1 if is_old else _read

        def counted(rows: Iterator[Row | None]) -> Iterator[Row]:
            for row in rows:
                found.rows += 1
                progress(found.rows, max(total, found.rows))
                if row:
                    yield row

        for kind in version_1.COLUMNS if is_old else SCHEMAS.values():
            for batch in batches(counted(read(source, kind, target, found))):
                target.write(*map(kind.add, batch))
    if not found.whole:
        for lines in batches(_carved(path)):
            target.write(*(kind.add(row) for kind, row in lines))
            found.rows += len(lines)
    return found


def _read(
    source: sqlite3.Connection, kind: RowSchema, _target: CheckedRows, found: Salvage
) -> Iterator[Row | None]:
    spoilt: dict[Any, Row] = {}
    sound = 0
    for cells in _readable(source, kind):
        line = read_line(cells[-1])
        if line and line[0] is kind:
            sound += 1
            yield line[1]
        else:
            spoilt[cells[0]] = dict(zip(kind.columns, cells, strict=False))
    found.whole &= not spoilt
    if not found.whole:
        keys = _indexed_keys(source, kind, list(spoilt))
        # If every row was read and the index names no more, any damage is the index's own.
        if spoilt or len(keys) > sound:
            found.spoilt += [(kind, spoilt.get(key) or {"key": key}) for key in keys]


def _indexed_keys(source: sqlite3.Connection, kind: RowSchema, otherwise: list[Any]) -> list[Any]:
    """The index names rows that could not be reached, and tells a real key from garbage."""
    with suppress(*FAILURES):
        keys = source.execute(f"SELECT key FROM {kind.name} ORDER BY 1")
        return [key for (key,) in keys if key is not None]  # a page that overcounts gives nulls
    return otherwise


def _read_schema_1(
    source: sqlite3.Connection, kind: RowSchema, target: CheckedRows, found: Salvage
) -> Iterator[Row | None]:
    """These rows have no checksums, so they are checked as an import's are."""
    if kind is ATTEMPTS and not found.whole:
        return  # a changed day could pass for a true one, and the games give them again
    for values in _readable(source, kind):
        cells = dict(zip(version_1.COLUMNS[kind].split(), values, strict=False))
        try:
            fields = validation.typed(kind, version_1.upgraded(kind, version_1.exported(cells)))
            known = target.has(kind, kind.key_of(fields))
            row = (
                None if known else validation.placed(target, kind, validation.row_of(kind, fields))
            )
        except MALFORMED:
            found.whole = False
            found.spoilt.append((kind, cells | {"key": _key_in_schema_1(kind, cells)}))
        else:
            yield None if row and kind is HISTORY and _has_twin(target, row) else row


def _has_twin(target: CheckedRows, game: Row) -> bool:
    """Whether the game is there already, under an id that was damaged."""
    same = ("seed", "hand", "moves", "counting")
    at_once = target.select(HISTORY, "game = :game AND finished = :finished", game)
    return any(all(other[name] == game[name] for name in same) for other in at_once)


def _key_in_schema_1(kind: RowSchema, cells: Row) -> Any:
    with suppress(*MALFORMED):
        return kind.key_of(version_1.upgraded(kind, cells))
    return next(iter(cells.values()))


def _carved(path: Path) -> Iterator[tuple[RowSchema, Row]]:
    """Finds rows among the file's bytes, whatever has become of SQLite's pages."""
    if path.stat().st_size:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            at = 0
            while match := _LINE.search(data, at):
                text, at = match[0].decode(), match.end()
                if line := read_line(text):
                    yield line


def _readable(source: sqlite3.Connection, kind: RowSchema) -> Iterator[tuple[Any, ...]]:
    """From both ends, as far as the damage."""
    for order in ("ASC", "DESC"):
        with suppress(*FAILURES):
            yield from source.execute(f"SELECT * FROM {kind.name} ORDER BY rowid {order}")
            return


def _is_schema_1(source: sqlite3.Connection) -> bool:
    with suppress(*FAILURES):
        columns = version_1.COLUMNS.items()
        return any(version_1.columns_in(source, kind) == names for kind, names in columns)
    return False


def _is_well_built(source: sqlite3.Connection, is_old: bool) -> bool:
    with suppress(*FAILURES):
        check_structure(source)
        if is_old:
            return version_1.is_layout_of(source)
        files.check_layout(source)
        return True
    return False


def _count(source: sqlite3.Connection, kind: RowSchema) -> int:
    with suppress(*FAILURES):
        return int(source.execute(f"SELECT count(*) FROM {kind.name}").fetchone()[0])
    return 0
