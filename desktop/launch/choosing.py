"""`--player`: whose records a command means."""

import sys

from desktop.records import Household, Store
from desktop.shell.players import player_called, players_of
from desktop.ui.i18n import tr, use_language


def records_of(household: Household, name: str) -> Store | None:
    """If nobody has that name, it says who is there."""
    use_language("system")
    if player := player_called(household, name):
        return player.store
    print(nobody_text(household, name), file=sys.stderr)
    return None


def nobody_text(household: Household, name: str) -> str:
    names = tr("; ", "between the items of a list").join(it.name for it in players_of(household))
    text = tr("No player is called {name}. The players are: {list}")
    return text.format(name=name, list=names)
