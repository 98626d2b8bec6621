"""All that a page knows of the window."""

from typing import Protocol

from desktop.records import Household, Store
from desktop.shell.coaching import Coaching
from desktop.shell.players import Player
from desktop.shell.question import Choice
from desktop.shell.routes import Route, Stacking
from desktop.shell.settings import Settings
from desktop.shell.sound import Sounds


class Shell(Protocol):
    household: Household
    store: Store  # of the player who is seated. No page outlasts a change of player
    settings: Settings
    sounds: Sounds
    coaching: Coaching

    @property
    def player(self) -> Player:
        """Who is seated. `settings.name` is the name that they gave, which may be empty."""

    @property
    def players(self) -> list[Player]: ...

    @property
    def asking(self) -> bool:
        """Whether a question waits for its answer."""

    @property
    def help_open(self) -> bool: ...

    def go(self, route: Route, stacking: Stacking | None = None) -> None:
        """Opens the route's page, stacked as the router says unless `stacking` is given."""

    def back(self) -> None: ...

    def home(self) -> None: ...

    def seat(self, store: Store) -> None:
        """Goes home, as the player whose records those are."""

    def remove_player(self, store: Store) -> None:
        """Deletes their records, without asking."""

    def ask(self, title: str, text: str, *choices: Choice) -> None:
        """Asks on a panel over the page. Put the safe choice first."""

    def warn(self, text: str) -> None:
        """Says `text` on a banner that the player can close."""

    def show_store_state(self) -> None:
        """Call after writing: it shows or clears the warning that play isn't being saved."""

    def retranslate(self) -> None:
        """Rebuilds every page, in the language that the settings now give."""

    def toggle_help(self) -> None: ...
