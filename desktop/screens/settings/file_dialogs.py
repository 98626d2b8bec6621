"""Asking where an export goes, or which one to import."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop import NAME
from desktop.records import Store
from desktop.ui.i18n import tr


def export_path(parent: QWidget, store: Store, suffix: str) -> Path | None:
    """The name on offer has the player's in it, so that one's export does not replace another's."""
    kind = tr("CSV files (*.csv)") if suffix == "csv" else tr("JSON files (*.json)")
    player = re.findall(r"[^\W_]+", store.setting("name", "")[:40])
    offered = _documents() / f"{'-'.join([NAME, *player, str(store.today())])}.{suffix}"
    chosen, _ = QFileDialog.getSaveFileName(parent, tr("Export"), str(offered), kind)
    return Path(chosen) if chosen else None


def import_path(parent: QWidget) -> Path | None:
    kinds = ";;".join((tr("JSON files (*.json)"), tr("All files (*)")))
    chosen, _ = QFileDialog.getOpenFileName(parent, tr("Import"), str(_documents()), kinds)
    return Path(chosen) if chosen else None


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
