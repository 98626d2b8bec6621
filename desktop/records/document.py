"""The JSON form of the records: what it holds, and the checks on each entry."""

import json
import re
from collections.abc import Callable
from datetime import date, datetime
from enum import Enum, auto
from pathlib import Path
from sqlite3 import Row
from types import NoneType
from typing import Any, TypeAlias

from core import GAMES
from desktop.records import boards, codes, rows

FORMAT = "cupsandcards"
VERSION = 1
LARGEST_FILE = 512 * 2**20  # bytes; room for 100,000 games and their reviews
MOST_MOVES = 2_000  # in one game
LARGEST_NUMBER = 10**12

Entry: TypeAlias = dict[str, Any]

_JSON = (object,)  # any value, kept in its column as JSON text
_SLOT = {"game": (str,), "mode": (str,), "day": (str, NoneType)}
_DEAL = _SLOT | {
    "practice": (bool,),
    "seed": (str,),
    "hand": (int,),
    "moves": (list,),
    "edition": (int,),
    "assisted": (bool,),
}
# Each section is named after its table, and lists its fields' types. Other columns are derived.
SECTIONS: dict[str, dict[str, tuple[type, ...]]] = {
    "settings": {"key": (str,), "value": _JSON},
    "tables": {"id": (str,), **_DEAL, "carried": _JSON},
    "games": {
        "id": (str,),
        "finished": (int, float),
        "local_time": (str,),
        "points": (int,),
        "forfeit": (bool,),
        **_DEAL,
    },
    "attempts": {**_SLOT, "table_id": (str,), "started": (int, float)},
    "friends": {"code": (str,), "verified": (bool,)},
    "reviews": {
        "game_id": (str,),
        "edition": (int,),
        "decisions": (int,),
        "given_away": (int, float),
        "body": _JSON,
    },
    "drills": {"id": (str,), "game": (str,), "due": (str,), "box": (int,), "body": _JSON},
}


class Fault(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    NOT_JSON = auto()
    NOT_AN_EXPORT = auto()
    NEWER_VERSION = auto()
    BAD_ENTRY = auto()


class ImportRefused(ValueError):
    """`number` is the line for `NOT_JSON`, and the entry of `section` for `BAD_ENTRY`, from 1."""

    def __init__(self, fault: Fault, section: str = "", number: int = 0) -> None:
        super().__init__(fault, section, number)
        self.fault, self.section, self.number = fault, section, number


def load(path: Path) -> dict[str, list[Any]]:
    """An export's sections. Their entries are still to be checked."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ImportRefused(Fault.TOO_LARGE)
        data = path.read_bytes()
    except OSError as cause:
        raise ImportRefused(Fault.UNREADABLE) from cause
    try:
        document = json.loads(data)  # from bytes, it tells UTF-8 from UTF-16 and skips a mark
    except (ValueError, RecursionError) as cause:
        raise ImportRefused(Fault.NOT_JSON, number=getattr(cause, "lineno", 1)) from cause
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ImportRefused(Fault.NOT_AN_EXPORT)
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ImportRefused(Fault.NEWER_VERSION)
    if version != VERSION or not all(isinstance(document.get(name), list) for name in SECTIONS):
        raise ImportRefused(Fault.NOT_AN_EXPORT)
    return {name: document[name] for name in SECTIONS}


def entry_of(section: str, row: Row) -> Entry:
    return {name: _exported(row[name], types) for name, types in SECTIONS[section].items()}


def row_of(section: str, entry: Any) -> Entry:
    """The database row for an entry. Raises `ValueError` unless it is sound."""
    try:
        fields = {name: _stored(entry[name], types) for name, types in SECTIONS[section].items()}
        return _COMPLETE.get(section, dict)(fields)
    except (KeyError, TypeError, OverflowError, RecursionError) as cause:
        raise ValueError(f"malformed entry in {section}") from cause


def _exported(value: Any, types: tuple[type, ...]) -> Any:
    if types is _JSON:
        try:
            return json.loads(value)
        except ValueError:
            return None
    if list in types:
        return list(rows.split_moves(value))
    return bool(value) if bool in types else value


def _stored(value: Any, types: tuple[type, ...]) -> Any:
    if types is _JSON:
        return json.dumps(value)
    _require(type(value) in types)
    if isinstance(value, list):
        _require(len(value) <= MOST_MOVES)
        return ",".join(value)
    if isinstance(value, str):
        value.encode()  # JSON can spell half a character, which SQLite refuses
    elif value is not None:
        _require(abs(value) <= LARGEST_NUMBER)
    return value


def _table(fields: Entry) -> Entry:
    _require_id(fields["id"])
    return rows.table_row(rows.read_table(fields))


def _game(fields: Entry) -> Entry:
    """The result is worked out afresh from the moves, and must be the one that is stated."""
    table_id = fields["id"].partition("-")[0]
    _require_id(table_id)
    table = rows.read_table(fields | {"id": table_id, "carried": "[]"})
    moment = datetime.fromisoformat(fields["local_time"])
    _require(table.slot.recorded and abs(moment.timestamp() - fields["finished"]) <= 1)
    row = rows.game_row(table, moment) | {"id": fields["id"], "finished": fields["finished"]}
    _require((row["points"], row["forfeit"]) == (fields["points"], fields["forfeit"]))
    return row


def _attempt(fields: Entry) -> Entry:
    _require_id(fields["table_id"])
    slot = rows.read_slot(fields | {"practice": False})
    _require(slot.day is not None)
    return fields | rows.slot_fields(slot)


def _friend(fields: Entry) -> Entry:
    return boards.friend_row(fields["code"], codes.read_code(fields["code"]), fields["verified"])


def _drill(fields: Entry) -> Entry:
    _require(fields["game"] in GAMES and fields["box"] >= 0)
    return fields | {"due": date.fromisoformat(fields["due"]).isoformat()}


_COMPLETE: dict[str, Callable[[Entry], Entry]] = {
    "tables": _table,
    "games": _game,
    "attempts": _attempt,
    "friends": _friend,
    "drills": _drill,
}


def _require_id(table_id: str) -> None:
    _require(bool(re.fullmatch("[0-9A-Za-z]{1,64}", table_id)))


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("a field is out of range, or disagrees with another")
