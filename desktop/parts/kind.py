"""What the window needs to know about a game."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from core import Game
from desktop.records import PLAYER, Table
from desktop.ui.i18n import tr

if TYPE_CHECKING:
    from desktop.table.page import TablePage
    from desktop.window.window import Window


class GameKind(ABC):
    name: str
    first_mode: str  # selected at the first launch
    avatars: tuple[str, ...]  # by seat

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def players(self) -> str: ...

    @abstractmethod
    def pitch(self) -> str: ...

    @abstractmethod
    def mode_pitch(self, mode: str) -> str: ...

    @abstractmethod
    def progress(self, table: Table) -> str:
        """Where a table in progress stands, in a few words."""

    @abstractmethod
    def guided_game(self) -> Game:
        """The fixed deal of the guided game."""

    @abstractmethod
    def page(self, shell: "Window", table: Table, guided: bool) -> "TablePage[Any]": ...

    def mode_name(self, mode: str) -> str:
        return {
            "learn": tr("Learn"),
            "easy": tr("Easy"),
            "medium": tr("Medium"),
            "hard": tr("Hard"),
            "standard": tr("Standard"),
            "expert": tr("Expert"),
            "master": tr("Master"),
            "daily": tr("Daily"),
        }[mode]

    def seat_name(self, seat: int, player: str = "") -> str:
        """`player` is the name of whoever sits in the player's seat, if they have one."""
        if seat == PLAYER:
            return player or tr("You")
        return {"mei": tr("Mei"), "bao": tr("Bao"), "wu": tr("Lao Wu")}[self.avatars[seat]]
