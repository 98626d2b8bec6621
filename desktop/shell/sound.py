"""Sound effects. Without QtMultimedia or an audio device the game is simply silent."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QUrl

from assets import ASSETS
from desktop.shell.settings import Settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

QUIET_MULTIMEDIA = "qt.multimedia.*=false"


class Sounds(QObject):
    """Plays assets/sounds/NAME-N.wav by name. A sound's recordings, or takes, play in turn."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._takes: dict[str, deque[QSoundEffect]] = defaultdict(deque)

    def load(self) -> None:
        """Call once, after the first paint: importing QtMultimedia is slow."""
        with audio_warnings_off(), _without_plugins():
            try:
                from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
            except ImportError:
                return
            open_output = partial(self._open_output, QMediaDevices, QSoundEffect)
            QMediaDevices(self).audioOutputsChanged.connect(open_output)
            open_output()

    def play(self, name: str) -> None:
        takes = self._takes.get(name)
        if takes and self._settings.sound and self._settings.volume:
            takes.rotate()
            # Squared, the slider's steps sound about even.
            takes[0].setVolume((self._settings.volume / 100) ** 2)
            takes[0].play()

    def _open_output(self, devices: "type[QMediaDevices]", take: "type[QSoundEffect]") -> None:
        """Starts afresh on the default device, as when headphones are plugged in."""
        for stale in self.findChildren(take):
            stale.deleteLater()
        self._takes.clear()
        if devices.defaultAudioOutput().isNull():
            return
        for file in (ASSETS / "sounds").iterdir():
            if file.name.endswith(".wav"):
                effect = take(self)
                effect.setSource(QUrl.fromLocalFile(str(file)))
                self._takes[file.name.partition("-")[0]].append(effect)


@contextmanager
def audio_warnings_off() -> Iterator[None]:
    """Qt warns of every audio system that it looks for and does not find."""
    QLoggingCategory.setFilterRules(f"{QUIET_MULTIMEDIA}\ndefault.warning=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(QUIET_MULTIMEDIA)


@contextmanager
def _without_plugins() -> Iterator[None]:
    """Keeps Qt from loading FFmpeg and all that it links to, which WAV files do not need."""
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)
