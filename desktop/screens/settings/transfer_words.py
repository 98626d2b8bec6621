"""What came of an export or an import, for the data page and the command line."""

from collections import Counter
from pathlib import Path

from PySide6.QtCore import QLocale

from desktop.games import GAMES
from desktop.parts.losses import loss_text
from desktop.records.transfer.export import NoPlaceForIt
from desktop.records.transfer.export_reader import LARGEST_FILE, ImportFault
from desktop.records.transfer.importing import Imported
from desktop.ui.i18n import tr


def exported_text(path: Path, games: int) -> str:
    return tr("Exported %n game(s) to {file}.", "", games).format(file=path)


def unwritten_text(path: Path, error: OSError) -> str:
    cause = error.strerror
    if isinstance(error, NoPlaceForIt):
        cause = tr("it is a folder, a device or one of the records’ own files.")
    return tr("{file} could not be written: {cause}").format(file=path, cause=cause)


def imported_text(imported: Imported) -> str:
    sentences = [tr("Imported %n new game(s).", "", imported.games_added)]
    if imported.games_known:
        sentences.append(tr("%n game(s) were here already.", "", imported.games_known))
    if imported.conflicts:
        sentences.append(
            tr(
                "Where both had the same thing, the one with more of your play in it was kept, or"
                " else the one here."
            )
        )
    if imported.cut_short:
        sentences.append(tr("The file is cut short, so whatever came after that is missing."))
    if count := imported.entries_left_out:
        sentences.append(tr("Left out %n item(s), damaged or against the rules:", "", count))
    return " ".join(sentences)


def detail_lines(imported: Imported) -> list[str]:
    """What was not kept, from either side."""
    return [*_left_out_lines(imported), *_conflict_lines(imported)]


def _conflict_lines(imported: Imported) -> list[str]:
    texts = {
        True: tr("Replaced by the file’s: {what}"),
        False: tr("Not taken from the file: {what}"),
    }
    alike = Counter(
        texts[was_ours].format(what=loss_text(loss, GAMES)) for loss, was_ours in imported.conflicts
    )
    return [f"{line} × {count}" if count > 1 else line for line, count in alike.items()]


def _left_out_lines(imported: Imported) -> list[str]:
    text = tr("Entry {number} under “{section}”, at line {line}")
    lines = [text.format(**entry._asdict()) for entry in imported.left_out]
    if more := imported.entries_left_out - len(lines):
        lines.append(tr("and {count} more").format(count=more))
    return lines


def refusal_text(fault: ImportFault) -> str:
    if fault is ImportFault.INTERRUPTED:
        return tr("Your records stopped taking changes. The import goes on at the next launch.")
    cause = {
        ImportFault.UNREADABLE: tr("That file could not be opened."),
        ImportFault.TOO_LARGE: tr("That file is larger than the limit of {size}."),
        ImportFault.NOT_UTF8: tr(
            "That file is not UTF-8. Use the original, or save it again as UTF-8."
        ),
        ImportFault.NOT_JSON: tr(
            "That file is not JSON. Only an export of everything can be imported."
        ),
        ImportFault.NOT_AN_EXPORT: tr("That file is not an export of this app’s records."),
        ImportFault.NEWER_VERSION: tr(
            "That export comes from a newer version. Update the app first."
        ),
        ImportFault.NOTHING_SOUND: tr("Every entry in that file is damaged or against the rules."),
        ImportFault.NOT_SAVING: tr("Your records cannot be written to just now."),
    }[fault].format(size=QLocale().formattedDataSize(LARGEST_FILE, 0))
    return f"{cause} {tr('Nothing was imported.')}"
