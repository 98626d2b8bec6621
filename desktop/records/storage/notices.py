"""What the player should be told about the records file."""

import json
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from desktop.records.storage import files
from desktop.records.storage.files import Folder


class Trouble(StrEnum):
    MENDED = auto()  # damaged or missing, and rebuilt from what could be read and the backups
    EMPTIED = auto()  # likewise, but nothing could be read, so the records start afresh
    LOCKED = auto()  # by another program; play is saved once that lets go
    UNREADABLE = auto()  # left untouched, and nothing is saved
    NEWER_VERSION = auto()  # likewise


class Loss(NamedTuple):
    """A row that was damaged and in no backup, or that lost to another in an import."""

    kind: str
    key: str
    game: str = ""  # this and the day are empty where they could not be read
    day: str = ""
    mode: str = ""  # a table's
    rating: int = 0


class Notice(NamedTuple):
    trouble: Trouble
    set_aside: str = ""  # the name under which the damaged file is kept
    backup_taken: float | None = None  # when the backup that helped was
    lost: tuple[Loss, ...] = ()


def leave(folder: Folder, notice: Notice) -> None:
    """Keeps a notice until it is given, since damage may be found on quitting."""
    with files.replacing(_path(folder)) as draft:
        draft.write_text(json.dumps(notice._asdict()), "utf-8")


def waiting(folder: Folder) -> Notice | None:
    with suppress(OSError, ValueError, TypeError, LookupError):
        left = json.loads(_path(folder).read_bytes())
        lost = tuple(
            Loss(str(kind), str(key), str(game), str(day))
            for kind, key, game, day, *_ in left["lost"]
        )
        taken = left["backup_taken"] and float(left["backup_taken"])
        return Notice(Trouble(left["trouble"]), str(left["set_aside"]), taken, lost)
    return None


def clear(folder: Folder) -> None:
    with suppress(OSError):
        files.remove(_path(folder))


def _path(folder: Folder) -> Path:
    return folder.path / "notice.json"
