"""The player's settings, kept in the store."""

from collections.abc import Container
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from desktop.records import Store
from desktop.ui.i18n import LANGUAGES

T = TypeVar("T")

# How long animations and the bots' pauses last, relative to normal.
PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class _Setting(Generic[T]):
    """One stored value. Anything unusable, say from an edited export, reads as the default."""

    def __init__(self, key: str, default: T, allowed: Container[T] | None = None) -> None:
        self._key, self._default, self._allowed = key, default, allowed

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        value: T = settings.store.setting(self._key, self._default)
        if type(value) is not type(self._default):
            return self._default
        return value if self._allowed is None or value in self._allowed else self._default

    def __set__(self, settings: "Settings", value: T) -> None:
        if value != self.__get__(settings, Settings):
            settings.store.set_setting(self._key, value)
            settings.changed.emit(self._name)


class Settings(QObject):
    changed = Signal(str)  # the attribute's name

    speed = _Setting("speed", "normal", PACES)
    sound = _Setting("sound", True)
    volume = _Setting("volume", 70, range(101))
    language = _Setting("language", "system", {"system", *LANGUAGES})
    name = _Setting("name", "")
    hints = _Setting("hints", False)  # outside Learn, which always has them, and the Dailies
    counter = _Setting("doudizhu.counter", True)
    auto_pass = _Setting("doudizhu.auto_pass", False)
    large_cards = _Setting("doudizhu.large_cards", False)
    four_colour = _Setting("doudizhu.four_colour", False)
    window = _Setting("window", "")  # Qt's saved geometry, in base 64

    def __init__(self, store: Store, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store = store

    @property
    def pace(self) -> float:
        return PACES[self.speed]
