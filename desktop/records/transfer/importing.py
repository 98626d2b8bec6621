"""Bringing an export in: its entries are checked into a file of their own, and then merged."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from pathlib import Path
from threading import RLock
from typing import NamedTuple, TypeAlias

from desktop.records import validation
from desktop.records.migration.upgrade import Upgrader, kind_names
from desktop.records.storage import files
from desktop.records.storage.checked import MALFORMED, CheckedRows, Progress, batches
from desktop.records.storage.files import FAILURES, Folder
from desktop.records.storage.notices import Loss
from desktop.records.storage.schema import HISTORY, RATINGS, Row, RowSchema, Statement
from desktop.records.store import Store
from desktop.records.transfer import export_reader, merge
from desktop.records.transfer.export_reader import CUT_SHORT, ImportFault, ImportRefused
from desktop.records.transfer.merge import Conflict

MOST_LISTED = 100  # of the entries left out

# An import that is merging outlives its page, and so could meet another, or a reset.
RUNNING = RLock()


class ImportStage(Enum):
    CHECKING = auto()  # the records are untouched, so it can be cancelled
    MERGING = auto()  # it no longer needs the export, and goes on to the end


StagedProgress: TypeAlias = Callable[
    [ImportStage, int, int], None
]  # while checking, raise to cancel


class LeftOut(NamedTuple):
    section: str
    number: int  # in that list, from 1
    line: int


@dataclass
class Imported:
    source: str
    games_added: int = 0
    games_known: int = 0  # here already, and so left as they are
    entries_taken: int = 0  # of all kinds, new or known
    entries_left_out: int = 0
    left_out: list[LeftOut] = field(default_factory=list)  # the first of them
    cut_short: bool = False
    conflicts: list[Conflict] = field(default_factory=list)


def import_json(store: Store, path: Path, progress: StagedProgress = lambda *_: None) -> Imported:
    """Adds all that is sound and new. Raises `ImportRefused` if nothing could be done."""
    with RUNNING:
        return _merge(store, _stage(store, path, progress), progress)


def is_unfinished(store: Store) -> bool:
    """Whether an import was begun and has not ended, as after a kill."""
    return store.saving and _job(store.db.folder).exists()


def resume(store: Store, progress: StagedProgress = lambda *_: None) -> Imported | None:
    """Finishes an unfinished import, as `import_json` would. None if there turns out to be none."""
    folder = store.db.folder
    with RUNNING:
        try:
            outcome = Imported(**json.loads(_job(folder).read_bytes()))
            outcome.left_out = [LeftOut(*entry) for entry in outcome.left_out]
            outcome.conflicts = [Conflict(Loss(*loss), ours) for loss, ours in outcome.conflicts]
            source = Path(outcome.source)
        except (OSError, *MALFORMED):
            abandon(folder)
            return None
        if _staged(folder).exists():
            with suppress(*FAILURES):  # if the checked entries were damaged, it starts over
                return _merge(store, outcome, progress)
        return import_json(store, source, progress)


def abandon(folder: Folder) -> None:
    with suppress(OSError):
        for path in (_job(folder), *folder.path.glob(f"{_staged(folder).name}*")):
            files.remove(path)


def _stage(store: Store, path: Path, progress: StagedProgress) -> Imported:
    store.db.check()
    store.db.retry()
    if not store.saving:
        raise ImportRefused(ImportFault.NOT_SAVING)
    folder, outcome = store.db.folder, Imported(str(path.absolute()))
    try:
        files.remove(_staged(folder))
        _note(folder, outcome)
        with files.replacing_database(_staged(folder)) as draft:
            staged = CheckedRows(files.lay_out(draft))
            upgrader = Upgrader()
            checking = _check(store, outcome, upgrader, partial(progress, ImportStage.CHECKING))
            for batch in batches(checking):
                staged.write(*batch)
            if not outcome.entries_taken and (outcome.left_out or outcome.cut_short):
                raise ImportRefused(ImportFault.NOTHING_SOUND)
            staged.write(*map(RATINGS.add, upgrader.rating_steps(staged, store.db)))
            games = staged.scan(HISTORY)
            outcome.games_added = sum(not store.db.has(HISTORY, game["id"]) for game in games)
            outcome.games_known -= outcome.games_added
            _note(folder, outcome)
    except BaseException as error:
        abandon(folder)
        if isinstance(error, FAILURES):
            raise ImportRefused(ImportFault.NOT_SAVING) from error
        raise
    return outcome


def _check(
    store: Store, outcome: Imported, upgrader: Upgrader, progress: Progress
) -> Iterator[Statement]:
    """Every new game is replayed. All sound games are counted as known for now."""
    path = Path(outcome.source)
    version = export_reader.version_of(path, lambda _done, total: progress(0, total))
    lists = kind_names()
    for section, number, line, entry in export_reader.items(path, progress):
        outcome.cut_short |= section == CUT_SHORT
        if section not in lists:
            continue
        try:
            upgraded = upgrader.upgraded(version, section, entry)
            statement = _staging(store, *upgraded) if upgraded else None
        except MALFORMED:
            outcome.entries_left_out += 1
            if len(outcome.left_out) < MOST_LISTED:
                outcome.left_out.append(LeftOut(section, number, line))
        else:
            outcome.entries_taken += 1
            outcome.games_known += section == HISTORY.name
            if statement:
                yield statement


def _staging(store: Store, kind: RowSchema, entry: Row) -> Statement | None:
    """None for a game that is here already, which saves replaying it."""
    fields = validation.fields_of(kind, entry)
    here = store.db.get(HISTORY, fields) if kind is HISTORY else None
    if here and here["moves"] == fields["moves"]:
        return None
    return kind.add(validation.row_of(kind, fields))


def _merge(store: Store, outcome: Imported, progress: StagedProgress) -> Imported:
    folder = store.db.folder

    def report(conflicts: Sequence[Conflict]) -> None:
        if conflicts:
            outcome.conflicts = [*dict.fromkeys([*outcome.conflicts, *conflicts])]
            with suppress(OSError):  # on a full disk the merge itself is about to stop
                _note(folder, outcome)

    with closing(files.read_only(_staged(folder))) as staged:
        files.check_layout(staged)
        for done, total in merge.steps(store, CheckedRows(staged), report):
            if not store.saving:  # memory would take the rest; it is left for the next launch
                raise ImportRefused(ImportFault.INTERRUPTED)
            progress(ImportStage.MERGING, done, total)
    abandon(folder)
    return outcome


def _note(folder: Folder, outcome: Imported) -> None:
    with files.replacing(_job(folder)) as draft:
        draft.write_text(json.dumps(vars(outcome)), "utf-8")


def _job(folder: Folder) -> Path:
    return folder.path / "unfinished-import.json"


def _staged(folder: Folder) -> Path:
    return folder.path / "unfinished-import.sqlite3"
