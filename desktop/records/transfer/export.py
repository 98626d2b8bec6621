"""The records as files of the player's own: JSON to carry them, CSV to look at them."""

import csv
import heapq
import json
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from pathlib import Path
from typing import Any, TextIO

from desktop.records import facts, rows, validation
from desktop.records.dailies import boards
from desktop.records.specs import GAME_SPECS
from desktop.records.storage import files
from desktop.records.storage.checked import Progress
from desktop.records.storage.schema import HISTORY, VERSION, Row, exported
from desktop.records.store import PLAYED_HERE, Store
from desktop.records.transfer.export_reader import FORMAT

_AS_STORED = ("hand", "forfeit", "assisted", "points", "won", *facts.COLUMNS, "id")
_HEADINGS = (
    *("name", "date", "time", "game", "mode", "daily", "practice"),
    *(*_AS_STORED, "counting", "rules", "opponents"),
)


class NoPlaceForIt(OSError):
    """The path names something that an export must not replace."""


def write_json(store: Store, path: Path, progress: Progress = lambda *_: None) -> int:
    """Writes everything, and returns the number of games. `progress` may raise, to cancel.

    Raises `OSError`. The text is ASCII, so that saving it again in any code page does no harm.
    """
    store.db.check()
    done, total = 0, sum(map(store.db.count, exported()))
    with _replacing(store, path, "ascii") as file:
        file.write(f'{{"format": "{FORMAT}", "version": {VERSION}')
        for kind in exported():
            file.write(f',\n"{kind.name}": [')
            for number, row in enumerate(store.db.scan(kind)):
                entry = json.dumps(validation.entry_of(kind, row), separators=(",", ":"))
                file.write(f",\n{entry}" if number else f"\n{entry}")
                progress(done := done + 1, total)
            file.write("\n]")
        file.write("}\n")
    return store.db.count(HISTORY)


def write_csv(
    store: Store, path: Path, progress: Progress = lambda *_: None, separator: str = ","
) -> int:
    """As `write_json`, for the games that were played here, oldest first."""
    store.db.check()
    name, total = boards.own_name(store), store.games_stored()
    where = f"game = ? AND {PLAYED_HERE}"
    each_game = (store.db.scan(HISTORY, where, [game], by="sequence") for game in GAME_SPECS)
    with _replacing(store, path, "utf-8-sig") as file:  # the mark tells Excel that this is UTF-8
        writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(_HEADINGS)
        for done, row in enumerate(heapq.merge(*each_game, key=itemgetter("sequence")), 1):
            writer.writerow(map(_formula_proof, (name, *_cells(row))))
            progress(done, total)
    return total


def _cells(row: Row) -> Iterator[Any]:
    slot = rows.read_slot(row)
    day, _, time = row["local_time"].partition("T")
    yield from (day, time[: len("12:00:00")], slot.game, slot.mode, row["day"], int(slot.practice))
    yield from (int(row[name]) if type(row[name]) is bool else row[name] for name in _AS_STORED)
    yield from (row["counting"], row["rules"], " ".join(rows.read_record(row).opponents))


def _formula_proof(cell: Any) -> Any:
    """Text that a spreadsheet would take for a formula gets an apostrophe in front."""
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).startswith(tuple("=+-@")):
        return f"'{cell}"
    return cell


@contextmanager
def _replacing(store: Store, path: Path, encoding: str) -> Iterator[TextIO]:
    """A failed export leaves an earlier file of that name as it was."""
    path = path.resolve()
    is_ours = path.suffix == ".sqlite3" and path.is_relative_to(store.folder.resolve())
    if is_ours or (path.exists() and not path.is_file()):
        raise NoPlaceForIt
    with files.replacing(path) as draft, draft.open("w", encoding=encoding, newline="") as file:
        yield file
