"""Sound effects and voices. Without QtMultimedia or an audio device the game is simply silent."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QUrl

from assets import ASSETS
from assets.voices import clip
from desktop.shell.settings import Settings
from desktop.shell.speech import Speech
from desktop.ui.i18n import chosen_language

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

QUIET_MULTIMEDIA = "qt.multimedia.*=false"


class Sounds(QObject):
    """Plays assets/sounds/NAME-N.wav by name. A sound's recordings, or takes, play in turn."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._takes: dict[str, deque[QSoundEffect]] = defaultdict(deque)
        self._speech: Speech | None = None

    def load(self) -> None:
        """Call once, after the first paint: importing QtMultimedia is slow."""
        with audio_warnings_off(), without_plugins():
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
            takes[0].setVolume(_gain(self._settings.volume))
            takes[0].play()

    def say(self, voice: str, calls: Iterable[str]) -> None:
        """In the player's language. assets/voices/script.py has the words of each call."""
        settings = self._settings
        if self._speech and settings.sound and settings.voices:
            language = chosen_language(settings.language)
            self._speech.say((clip(language, voice, it) for it in calls), _gain(settings.voices))

    def hush(self) -> None:
        if self._speech:
            self._speech.hush()

    def _open_output(self, devices: "type[QMediaDevices]", take: "type[QSoundEffect]") -> None:
        """Starts afresh on the default device, as when headphones are plugged in."""
        self.hush()
        self._speech = None
        for stale in self.findChildren(take):
            stale.deleteLater()
        self._takes.clear()
        if devices.defaultAudioOutput().isNull():
            return
        self._speech = Speech(take(self))
        for file in (ASSETS / "sounds").iterdir():
            if file.name.endswith(".wav"):
                effect = take(self)
                effect.setSource(QUrl.fromLocalFile(str(file)))
                self._takes[file.name.partition("-")[0]].append(effect)


def _gain(volume: int) -> float:
    """Squared, a slider's steps sound about even."""
    return (volume / 100) ** 2


@contextmanager
def audio_warnings_off() -> Iterator[None]:
    """Qt warns of every audio system that it looks for and does not find."""
    QLoggingCategory.setFilterRules(f"{QUIET_MULTIMEDIA}\ndefault.warning=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(QUIET_MULTIMEDIA)


@contextmanager
def without_plugins() -> Iterator[None]:
    """Keeps Qt from loading FFmpeg and all that it links to, which WAV files do not need."""
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)
