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
from desktop.records.migration.upgrade import Upgrader, kind_names, layout_version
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
    Line,
    Row,
    RowSchema,
    Statement,
    read_line,
)

_LINE = re.compile(f"{MARK}[ -~]+\n".encode())


@dataclass
class Salvaged:
    """What reading one file came to."""

    whole: bool = False  # nothing in it was damaged
    rows: int = 0  # that were sound
    # The kind and the unchecked cells of each row that may be lost.
    in_doubt: list[tuple[str, Row]] = field(default_factory=list)


def salvage(path: Path, target: CheckedRows, upgrader: Upgrader, progress: Progress) -> Salvaged:
    """Adds the file's sound rows to `target`, except where that has their keys already."""
    with closing(files.read_only(path)) as source:
        source.text_factory = lambda data: data.decode(errors="replace")
        with suppress(*FAILURES):
            source.execute("PRAGMA writable_schema = ON")  # lets a truncated file be read
        reader = _Reader(source, target, upgrader, progress)
        if reader.is_schema_1():
            for kind in version_1.COLUMNS:
                reader.copy(reader.rows_of_schema_1(kind))
        else:
            for name in kind_names():
                reader.copy(map(reader.statement_for, reader.lines_of(name)))
    if not reader.found.whole:
        reader.copy(map(reader.statement_for, _lines_among_bytes(path)))
    return reader.found


class _Reader:
    def __init__(
        self,
        source: sqlite3.Connection,
        target: CheckedRows,
        upgrader: Upgrader,
        progress: Progress,
    ) -> None:
        self._source, self._target = source, target
        self._upgrader, self._progress = upgrader, progress
        self._total = sum(map(self._count, kind_names()))
        self.found = Salvaged(whole=self._is_well_built())

    def copy(self, statements: Iterator[Statement | None]) -> None:
        """Each stands for one sound row, which may need no writing."""
        for batch in batches(statements):
            self._target.write(*filter(None, batch))
            self.found.rows += len(batch)
            self._progress(self.found.rows, max(self._total, self.found.rows))

    def statement_for(self, line: Line) -> Statement | None:
        upgraded = self._upgrader.upgraded(*line)
        return upgraded[0].add(upgraded[1]) if upgraded else None

    def lines_of(self, name: str) -> Iterator[Line]:
        damaged: dict[Any, Row] = {}
        sound = 0
        for cells in self._readable(name):
            line = read_line(cells[-1])
            if line and line.kind == name:
                sound += 1
                yield line
            else:
                columns = files.columns_in(self._source, name)
                damaged[cells[0]] = dict(zip(columns, cells, strict=False)) | {"key": cells[0]}
        self.found.whole &= not damaged
        if not self.found.whole:
            keys = self._indexed_keys(name, otherwise=list(damaged))
            # If every row was read and the index names no more, any damage is the index's own.
            if damaged or len(keys) > sound:
                self.found.in_doubt += [(name, damaged.get(key) or {"key": key}) for key in keys]

    def is_schema_1(self) -> bool:
        """One table as schema 1 had it is enough, since the others may be damaged."""
        with suppress(*FAILURES):
            return any(version_1.has_table(self._source, kind) for kind in version_1.COLUMNS)
        return False

    def rows_of_schema_1(self, kind: RowSchema) -> Iterator[Statement | None]:
        """These rows have no checksums, so they are checked as an import's are."""
        if kind is ATTEMPTS and not self.found.whole:
            return  # a damaged day could look valid; attempts are rebuilt from the games
        for values in self._readable(kind.name):
            cells = dict(zip(version_1.COLUMNS[kind].split(), values, strict=False))
            try:
                statement = self._checked_row_of_schema_1(kind.name, cells)
            except MALFORMED:
                self.found.whole = False
                key = version_1.key_of(kind, cells)
                self.found.in_doubt.append((kind.name, cells | {"key": key}))
            else:
                yield statement

    def _checked_row_of_schema_1(self, name: str, cells: Row) -> Statement | None:
        upgraded = self._upgrader.upgraded(1, name, version_1.exported(cells))
        assert upgraded
        kind, entry = upgraded
        fields = validation.fields_of(kind, entry)
        if self._target.has(kind, kind.key_of(fields)):
            return None
        row = validation.with_its_game(self._target, kind, validation.row_of(kind, fields))
        return None if not row or (kind is HISTORY and self._has_twin(row)) else kind.add(row)

    def _has_twin(self, game: Row) -> bool:
        """Whether the game is there already, under an id that was damaged."""
        same = ("seed", "hand", "moves", "counting")
        at_once = self._target.select(HISTORY, "game = :game AND sequence = :sequence", game)
        return any(all(other[name] == game[name] for name in same) for other in at_once)

    def _indexed_keys(self, name: str, otherwise: list[Any]) -> list[Any]:
        """The index names rows that could not be reached, and tells a real key from garbage."""
        with suppress(*FAILURES):
            keys = self._source.execute(f"SELECT key FROM {name} ORDER BY 1")
            return [key for (key,) in keys if key is not None]  # a damaged page can give nulls
        return otherwise

    def _readable(self, name: str) -> Iterator[tuple[Any, ...]]:
        """From both ends, as far as the damage."""
        for order in ("ASC", "DESC"):
            with suppress(*FAILURES):
                yield from self._source.execute(f"SELECT * FROM {name} ORDER BY rowid {order}")
                return

    def _is_well_built(self) -> bool:
        with suppress(*FAILURES):
            check_structure(self._source)
            return layout_version(self._source) is not None
        return False

    def _count(self, name: str) -> int:
        with suppress(*FAILURES):
            return int(self._source.execute(f"SELECT count(*) FROM {name}").fetchone()[0])
        return 0


def _lines_among_bytes(path: Path) -> Iterator[Line]:
    """Finds rows by their marks, whatever has become of SQLite's pages."""
    if path.stat().st_size:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            at = 0
            while match := _LINE.search(data, at):
                text, at = match[0].decode(), match.end()
                if (line := read_line(text)) and line.kind in kind_names():
                    yield line
