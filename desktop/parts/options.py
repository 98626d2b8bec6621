"""A game's own settings, as the settings page offers them."""

from abc import ABC, abstractmethod

from PySide6.QtWidgets import QWidget

from desktop.shell.settings import Setting, Settings


class Toggle:
    """Not a NamedTuple, in which a type checker would take `setting` for a descriptor."""

    def __init__(
        self, setting: Setting[bool], title: str, note: str = "", previewed: bool = False
    ) -> None:
        """One that is `previewed` stands beside the preview."""
        self.setting, self.title, self.note, self.previewed = setting, title, note, previewed


class Options(ABC):
    @abstractmethod
    def toggles(self) -> list[Toggle]: ...

    def preview(self, settings: Settings) -> QWidget | None:
        """Shows what the toggles do. It is repainted whenever one changes."""
        return None
