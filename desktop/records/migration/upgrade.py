"""Rows and layouts of any released version, read as today's."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from desktop.records.migration import ratings_2, version_1, version_2
from desktop.records.slots import Counting
from desktop.records.storage import files
from desktop.records.storage.checked import CheckedRows
from desktop.records.storage.schema import HISTORY, SCHEMAS, VERSION, Row, RowSchema


def kind_names() -> list[str]:
    """Of the tables in a file, or the lists in an export, of any version."""
    return [*SCHEMAS, version_2.EDGES]


def layout_version(connection: sqlite3.Connection) -> int | None:
    """By the file's tables, whatever its header says. None if they are damaged or unknown."""
    if files.has_known_layout(connection):
        return VERSION
    if version_2.is_layout_of(connection):
        return 2
    return 1 if version_1.is_layout_of(connection) else None


class Upgrader:
    """Serves one rebuild or import: rating steps can be made only once every row has been seen."""

    def __init__(self) -> None:
        self.edges: dict[str, float] = {}  # by the game's id
        self._rated: set[str] = set()

    def upgraded(self, version: int, name: str, row: Any) -> tuple[RowSchema, Row] | None:
        """None for a row that only goes into `rating_steps`. Raises one of `MALFORMED`."""
        if version <= 1:
            row = version_1.upgraded(SCHEMAS[name], row)
        if version <= 2:
            if name == version_2.EDGES:
                if not abs(row["edge"]) <= version_2.LARGEST_EDGE:
                    raise ValueError("the edge is out of range")
                self.edges.setdefault(row["game_id"], row["edge"])
                return None
            if name == HISTORY.name and row["counting"] == Counting.RATED:
                self._rated.add(str(row["id"]))
            name, row = version_2.upgraded(name, row)
        return SCHEMAS[name], row

    def rating_steps(self, *places: CheckedRows) -> Iterator[Row]:
        """For the older rated games that were sound, and so are in one of `places`."""
        found = (place.get(HISTORY, id) for id in self._rated for place in places)
        rated = {row["id"]: row for row in found if row and row["counting"] == Counting.RATED}
        return ratings_2.steps(rated.values(), self.edges)
