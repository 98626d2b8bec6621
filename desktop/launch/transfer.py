"""`--export` and `--import`: what the data page does, without a window."""

import io
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from desktop import NAME
from desktop.launch.choosing import records_of
from desktop.launch.instance import Instance
from desktop.records import Household, Store
from desktop.records.storage.database import State
from desktop.records.transfer import export, importing
from desktop.records.transfer.export_reader import ImportRefused
from desktop.records.transfer.importing import Imported
from desktop.screens.settings import transfer_words
from desktop.shell.settings import Settings
from desktop.ui.formats import list_separator
from desktop.ui.i18n import tr, use_language
from desktop.window.notices import notice_text

INTERRUPTED = 130  # the shell's status for Ctrl+C


def run(folder: Path, job: Callable[[Store, Path], bool], path: Path, player: str | None) -> int:
    """The exit status: 0 unless nothing could be done. With no `player`, it is the first's."""
    _app = QCoreApplication.instance() or QCoreApplication([NAME])
    use_language("system")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack the language
    instance = Instance(folder)
    if not instance.claim():
        _warn(tr("Cups & Cards is using these records. Close it, or use Settings → Your data."))
        return 1
    try:
        with closing(Household(folder, progress=_show_progress, claim=instance.claim)) as household:
            store = household.stores[0] if player is None else records_of(household, player)
            if not store:
                return 1
            store.db.check()
            use_language(Settings(store).language)
            if store.notice:
                _warn(notice_text(store.notice, store.folder))
                store.notice_given()
            if store.db.state is State.UNREADABLE:
                return 1
            if importing.is_unfinished(store):
                print(tr("Finishing an import that was interrupted…"))
                _report_import(partial(importing.resume, store, _show_stage))
            return 0 if job(store, path) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        instance.release()


def export_to(store: Store, path: Path) -> bool:
    try:
        if path.suffix.lower() == ".csv":
            games = export.write_csv(store, path, _show_progress, list_separator())
        else:
            games = export.write_json(store, path, _show_progress)
    except OSError as error:
        _warn(transfer_words.unwritten_text(path, error))
        return False
    print(transfer_words.exported_text(path, games))
    return True


def import_from(store: Store, path: Path) -> bool:
    if done := _report_import(partial(importing.import_json, store, path, _show_stage)):
        store.back_up()
    return done


def _report_import(work: Callable[[], Imported | None]) -> bool:
    try:
        imported = work()
    except ImportRefused as refusal:
        _warn(transfer_words.refusal_text(refusal.fault))
        return False
    if imported:
        lines = transfer_words.detail_lines(imported)
        print(transfer_words.imported_text(imported), *lines, sep="\n  ")
    return True


def _show_stage(_stage: importing.ImportStage, done: int, total: int) -> None:
    _show_progress(done, total)


def _show_progress(done: int, total: int) -> None:
    """On a terminal, where the next line of text covers it."""
    if sys.stderr and sys.stderr.isatty():
        print(f"{100 * done // max(total, 1):3}%", end="\r", file=sys.stderr)


def _warn(text: str) -> None:
    print(text, file=sys.stderr)
