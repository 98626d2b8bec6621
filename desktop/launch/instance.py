"""One window for each records folder: a second launch raises the first."""

from pathlib import Path

from desktop.launch.ipc import LaunchChannel
from desktop.records.storage.lock import FolderLock


class Instance(FolderLock):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.channel = LaunchChannel(folder)
