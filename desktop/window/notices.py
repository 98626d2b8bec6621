"""Trouble with the records file, in the player's words."""

from PySide6.QtCore import QDateTime, QLocale

from desktop.records import Notice, Trouble
from desktop.ui.i18n import tr


def notice_text(notice: Notice | None) -> str:
    if notice is None:
        return ""
    if notice.trouble is Trouble.NEWER_VERSION:
        return tr(
            "Your records were saved by a newer version of Cups & Cards, so they have been left"
            " untouched. Update the app to use them."
        )
    if notice.trouble is Trouble.RESTORED and notice.backup_taken:
        taken = QDateTime.fromSecsSinceEpoch(int(notice.backup_taken.timestamp()))
        text = tr("Your records were damaged, so the backup of {time} has been restored.")
        text = text.format(time=QLocale().toString(taken, QLocale.FormatType.ShortFormat))
    else:
        text = tr("Your records were damaged and there was no backup, so they start afresh.")
    if notice.set_aside:
        text += " " + tr("The damaged file is kept as {path}.").format(path=notice.set_aside)
    return text
