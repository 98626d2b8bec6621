"""The records as files of the player's own: JSON to carry them, CSV to look at them."""

import csv
import json
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, TextIO

from desktop.records import boards
from desktop.records.document import FORMAT, SECTIONS, VERSION, entry_of
from desktop.records.store import Store
from desktop.records.summary import Summary

_CSV_COLUMNS = {  # heading: SQL
    "date": "local_day",
    "time": "substr(local_time, 12, 8)",
    "game": "game",
    "mode": "mode",
    "daily": "day",
    **{name: name for name in ("practice", "hand", "forfeit", "assisted")},
    **{field.name: field.name for field in fields(Summary)},
    "id": "id",
}


def write_json(store: Store, path: Path) -> int:
    """Writes everything, and returns the number of games. Raises `OSError`."""
    with store.db.lock:  # one moment's records, though play may go on
        tables = {name: store.db.read(f"SELECT * FROM {name}") for name in SECTIONS}
    with _replacing(path, "utf-8") as file:
        file.write(f'{{"format": "{FORMAT}", "version": {VERSION}')
        for name, rows in tables.items():
            entries = (json.dumps(entry_of(name, row), ensure_ascii=False) for row in rows)
            file.write(f',\n"{name}": [\n' + ",\n".join(entries) + "\n]")
        file.write("}\n")
    return len(tables["games"])


def write_csv(store: Store, path: Path) -> int:
    """Writes the history, oldest first, and returns the number of games. Raises `OSError`."""
    name = boards.own_name(store)
    columns = ", ".join(_CSV_COLUMNS.values())
    games = store.db.read(f"SELECT {columns} FROM games ORDER BY finished, rowid")
    with _replacing(path, "utf-8-sig") as file:  # the mark tells Excel that this is UTF-8
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["name", *_CSV_COLUMNS])
        writer.writerows(map(_inert, (name, *game)) for game in games)
    return len(games)


def _inert(cell: Any) -> Any:
    """Text that a spreadsheet would take for a formula gets an apostrophe in front."""
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).startswith(tuple("=+-@")):
        return f"'{cell}"
    return cell


@contextmanager
def _replacing(path: Path, encoding: str) -> Iterator[TextIO]:
    """A failed export leaves an earlier file of that name as it was."""
    draft = path.with_name(f"{path.name}.part")
    try:
        with draft.open("w", encoding=encoding, errors="backslashreplace", newline="") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
