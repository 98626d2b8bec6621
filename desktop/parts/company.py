"""Who sits at a table."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple, Self

from core import Game
from core.sheet import SEAT_LETTERS
from desktop.ui.i18n import tr


def own_seat(game: Game) -> int:
    """The seat that a game is seen from: in one that was entered, the first that is known."""
    return next(iter(game.known_seats), 0)


class Company(NamedTuple):
    """`names` and `avatars` are by seat."""

    names: tuple[str, ...]
    avatars: tuple[str, ...]
    player_name: str = ""  # if whoever sits in the player's seat has one

    @classmethod
    def of(cls, seats: int, opponents: Sequence[str], player_name: str = "") -> Self:
        """The player, and then as many of `opponents`, by portrait, as there are seats left."""
        named = {
            "mei": tr("Mei"),
            "bao": tr("Bao"),
            "wu": tr("Lao Wu"),
            "lan": tr("Auntie Lan"),
            "jun": tr("Jun"),
        }
        seated = tuple(islice(cycle(opponents), seats - 1))
        names = (player_name or tr("You"), *(named[who] for who in seated))
        return cls(names, ("you", *seated), player_name)

    @classmethod
    def entered(cls, seats: int, own: int) -> Self:
        """Of a game played elsewhere. The others go by their letters in its text."""
        names = [tr("Player {letter}").format(letter=letter) for letter in SEAT_LETTERS[:seats]]
        avatars = [f"seat-{letter.lower()}" for letter in SEAT_LETTERS[:seats]]
        names[own], avatars[own] = tr("You"), "you"
        return cls(tuple(names), tuple(avatars))
