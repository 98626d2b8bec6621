"""One window for each records folder: a second launch raises the first."""

from pathlib import Path

from desktop.launch.doorbell import Doorbell
from desktop.records.storage.lock import FolderLock


class Instance(FolderLock):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.doorbell = Doorbell(folder)
