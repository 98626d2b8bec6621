"""Who sits at a table."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from ai.cast import CAST
from core import Game
from core.sheet import SEAT_LETTERS
from desktop.ui.i18n import tr

# The faces of the bots that play at a plain level, one for each opponent at the fullest table.
# None is a ladder character's or another level's, so that a face always means one way of playing.
REGULARS = {
    **dict.fromkeys(("easy", "learner"), ("kit", "lulu", "nico", "ping", "zoe")),
    **dict.fromkeys(("medium", "steady"), ("ben", "hua", "ines", "raj", "sol")),
    **dict.fromkeys(("hard", "expert"), ("vera", "feng", "marco", "nadia", "kofi")),
    "master": ("shen", "elena", "idris", "qiu", "olga"),
}


def character_name(who: str) -> str:
    return {
        "pip": tr("Pip"),
        "mei": tr("Mei"),
        "tomas": tr("Tomás"),
        "bao": tr("Bao"),
        "rosa": tr("Rosa"),
        "jun": tr("Jun"),
        "diego": tr("Diego"),
        "amara": tr("Dr Amara"),
        "lan": tr("Lan"),
        "omar": tr("Omar"),
        "wu": tr("Lao Wu"),
        "yun": tr("Grandma Yun"),
        "kit": tr("Kit"),
        "lulu": tr("Lulu"),
        "nico": tr("Nico"),
        "ping": tr("Ping"),
        "zoe": tr("Zoe"),
        "ben": tr("Ben"),
        "hua": tr("Hua"),
        "ines": tr("Inés"),
        "raj": tr("Raj"),
        "sol": tr("Sol"),
        "vera": tr("Vera"),
        "feng": tr("Feng"),
        "marco": tr("Marco"),
        "nadia": tr("Nadia"),
        "kofi": tr("Kofi"),
        "shen": tr("Shen"),
        "elena": tr("Elena"),
        "idris": tr("Idris"),
        "qiu": tr("Qiu"),
        "olga": tr("Olga"),
    }[who]


def own_seat(game: Game) -> int:
    """The seat that a game is seen from: in one that was entered, the first that is known."""
    return next(iter(game.known_seats), 0)


class SeatLabels(NamedTuple):
    """`names` and `avatars` are by seat."""

    names: tuple[str, ...]
    avatars: tuple[str, ...]
    player_name: str = ""  # if whoever sits in the player's seat has one

    @classmethod
    def of(cls, players: Sequence[str], player_name: str = "") -> Self:
        """From a record's players: the player's seat, then a character or a level in each other."""
        seated: list[str] = []
        for player in players[1:]:
            free = (who for who in REGULARS.get(player, ()) if who not in seated)
            seated.append(player if player in CAST else next(free))
        names = (player_name or tr("You"), *map(character_name, seated))
        return cls(names, ("you", *seated), player_name)

    def with_portrait(self, portrait: str) -> Self:
        """With the portrait that the player has picked."""
        return self._replace(avatars=tuple(portrait if a == "you" else a for a in self.avatars))

    @classmethod
    def lettered(cls, seats: int, own: int) -> Self:
        """Of a game played elsewhere. The others go by their letters in its text."""
        names = [tr("Player {letter}").format(letter=letter) for letter in SEAT_LETTERS[:seats]]
        avatars = [f"seat-{letter.lower()}" for letter in SEAT_LETTERS[:seats]]
        names[own], avatars[own] = tr("You"), "you"
        return cls(tuple(names), tuple(avatars))
