"""Trouble with the records file, in the player's words."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from desktop.games import GAMES
from desktop.parts.losses import loss_text
from desktop.records import Notice, Trouble
from desktop.ui.i18n import tr

MOST_NAMED = 4  # of the rows that were lost


def notice_text(notice: Notice | None, folder: Path) -> str:
    if notice is None:
        return ""
    sentences = [_trouble_text(notice)]
    if notice.lost:
        names = [loss_text(loss, GAMES) for loss in notice.lost[:MOST_NAMED]]
        if more := len(notice.lost) - len(names):
            names.append(tr("and {count} more").format(count=more))
        text = tr("Set aside as unreadable: {list}.")
        sentences.append(text.format(list=tr("; ", "between the items of a list").join(names)))
    if notice.set_aside:
        text = tr("The damaged file is kept as {path}.")
        sentences.append(text.format(path=folder / notice.set_aside))
    return " ".join(sentences)


def _trouble_text(notice: Notice) -> str:
    if notice.backup_taken:
        taken = QDateTime.fromSecsSinceEpoch(int(notice.backup_taken))
        text = tr(
            "Your records were damaged, and have been mended from what could be read and the"
            " backup of {time}."
        )
        return text.format(time=QLocale().toString(taken, QLocale.FormatType.ShortFormat))
    return {
        Trouble.MENDED: tr(
            "Your records were damaged, and have been mended from what could be read."
        ),
        Trouble.EMPTIED: tr(
            "Your records were damaged and there was no backup, so they start afresh."
        ),
        Trouble.LOCKED: tr(
            "Another program has locked your records. Close it, and your play will be saved."
        ),
        Trouble.UNREADABLE: tr(
            "Your records could not be read, so they have been left untouched. Check that you may"
            " open them and that no other program has, then start again."
        ),
        Trouble.NEWER_VERSION: tr(
            "Your records were saved by a newer version of Cups & Cards, so they have been left"
            " untouched. Update the app to use them."
        ),
    }[notice.trouble]
