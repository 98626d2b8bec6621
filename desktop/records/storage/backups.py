"""Checked copies of the records, kept for hours, days and weeks."""

import filecmp
import os
from collections.abc import Mapping
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from desktop.records.storage import files
from desktop.records.storage.checked import check_everything
from desktop.records.storage.files import Folder

LATEST_KEPT, DAYS_KEPT, WEEKS_KEPT = 3, 4, 4


def listed(folder: Folder) -> list[Path]:
    """Newest first. They are numbered, because a clock can be set back."""
    return sorted(folder.backups.glob(f"records-{'[0-9]' * 6}.sqlite3"), reverse=True)


def next_path(folder: Folder) -> Path:
    numbers = (int(path.stem.removeprefix("records-")) for path in listed(folder))
    return folder.backups / f"records-{max(numbers, default=0) + 1:06}.sqlite3"


def taken(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime).astimezone()


def take(folder: Folder, now: datetime) -> None:
    """Adds a backup unless the newest holds the same. Damaged records raise, and displace none."""
    older, backup = listed(folder), next_path(folder)
    with files.replacing_database(backup) as draft:
        with closing(files.connect(folder.records)) as source:
            files.copy(source, draft)
        files.check_layout(draft)
        check_everything(draft)
    if older and filecmp.cmp(older[0], backup, shallow=False):
        files.remove(backup)
        return
    os.utime(backup, (now.timestamp(),) * 2)
    kept = _worth_keeping({path: taken(path).date() for path in (backup, *older)})
    for spent in set(older) - kept:
        files.remove(spent)


def _worth_keeping(days: Mapping[Path, date]) -> set[Path]:
    """The latest, and the first of each of the latest days and weeks that have any."""
    by_day = {day: path for path, day in days.items()}
    by_week = {day.isocalendar()[:2]: path for path, day in days.items()}
    return {
        *[*days][:LATEST_KEPT],
        *[*by_day.values()][:DAYS_KEPT],
        *[*by_week.values()][:WEEKS_KEPT],
    }
