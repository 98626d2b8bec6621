"""The people who share this computer, as the screens know them."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from desktop.records import Household, Store
from desktop.records.dailies.codes import LONGEST_NAME, tidy_name
from desktop.shell.settings import Settings
from desktop.ui.i18n import tr


class Player(NamedTuple):
    name: str  # never empty, and no other player's
    portrait: str  # for `art.paint_avatar`
    store: Store


def players_of(household: Household) -> list[Player]:
    """The oldest first. A name that is missing, or that an import has repeated, gets a number."""
    players: list[Player] = []
    for place, store in enumerate(household.stores, 1):
        settings = Settings(store)
        own = tidy_name(settings.name)
        own = own if name_key(own) else tr("Player {number}").format(number=place)
        name, repeats = own, count(2)
        while is_among(name, (player.name for player in players)):
            name = f"{own} ({next(repeats)})"
        players.append(Player(name, settings.portrait, store))
    return players


def player_called(household: Household, name: str) -> Player | None:
    return next((it for it in players_of(household) if is_among(name, [it.name])), None)


def name_key(name: str) -> str:
    """What is left without case, spacing, wide forms and characters that cannot be seen."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if unicodedata.category(c)[0] not in "CZ" or _is_new(c))


def is_among(name: str, names: Iterable[str]) -> bool:
    return name_key(name) in map(name_key, names)


def name_refusal(typed: str, others: Iterable[str]) -> str:
    """Why a person cannot have this name beside the `others`; empty if they can."""
    name = tidy_name(typed)
    if not name_key(name):
        return tr("Type a name.")
    if name_key(name) != name_key(typed):
        return tr("A name can have at most {count} characters.").format(count=LONGEST_NAME)
    if is_among(name, others):
        return tr("Someone here is already called {name}.").format(name=name)
    return ""


def _is_new(character: str) -> bool:
    """Such as an emoji or a Han character that this Python has not heard of."""
    return unicodedata.category(character) == "Cn"
