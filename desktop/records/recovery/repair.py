"""Putting a rebuilt file in the place of a damaged or older one, and finishing resets."""

import filecmp
import shutil
import sqlite3
from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from desktop.records.recovery import rescue, reset
from desktop.records.storage import backups, files, notices
from desktop.records.storage.checked import Condition, Progress
from desktop.records.storage.files import Folder
from desktop.records.storage.notices import Notice, Trouble


class Repair(NamedTuple):
    """Each job ends by putting a finished file in place, so a kill only means doing it again."""

    folder: Folder
    clock: Callable[[], datetime]
    progress: Progress

    def rebuild(self, condition: Condition) -> None:
        """The old file stays in its place until a copy of it is safe and the new one is whole."""
        folder = self.folder
        with files.replacing_database(folder.records) as draft:
            notice = rescue.rebuild(folder, draft, self.clock(), self.progress)
            if condition is Condition.DAMAGED:
                notice = notice or Notice(Trouble.MENDED)
            if notice and condition is not Condition.MISSING:
                notice = notice._replace(set_aside=self._set_aside().name)
            elif condition is Condition.OLDER:
                _copy_file(folder.records, backups.next_path(folder))
            if notice:
                notices.leave(folder, notice)

    def finish_resets(self) -> None:
        for game in self.folder.pending_resets():
            reset.finish(self.folder, game)

    def in_memory(self) -> tuple[sqlite3.Connection, Notice | None]:
        memory = files.connect(None)
        notice = rescue.rebuild(self.folder, memory, self.clock(), self.progress)
        for game in self.folder.pending_resets():
            reset.erase(memory, game)
        return memory, notice

    def _set_aside(self) -> Path:
        records = self.folder.records
        names = (records.with_name(f"records-damaged-{number}.sqlite3") for number in count(1))
        path = next(p for p in names if not p.exists() or filecmp.cmp(p, records, shallow=False))
        _copy_file(records, path)
        return path


def _copy_file(source: Path, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with files.replacing(path) as draft:
        shutil.copyfile(source, draft)
