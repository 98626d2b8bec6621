"""The name and portrait of each seat."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from ai.cast import CAST
from core import Game
from core.seat_names import SEAT_LETTERS
from desktop.records.tables import PERSON, Seated
from desktop.ui.art.look import PORTRAITS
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
    viewer: int  # the seat that the screen is drawn for
    player_name: str = ""  # the viewer's, if they have one
    shared: bool = False  # whether several people are at the screen, so that nobody is "you"

    @classmethod
    def of(cls, players: Sequence[str], player_name: str = "", viewer: int | None = None) -> Self:
        """From a table's or a record's players. By default the first person is the viewer.

        A character has its own face, and a level one of its regulars'. Anyone else goes by the
        seat's letter.
        """
        viewer = players.index(PERSON) if viewer is None else viewer
        names: list[str] = []
        avatars: list[str] = []
        for seat, player in enumerate(players):
            faces = (player,) if player in CAST else REGULARS.get(player, ())
            if seat == viewer:
                name, avatar = player_name or tr("You"), "you"
            elif faces:
                avatar = faces[players[:seat].count(player) % len(faces)]
                name = character_name(avatar)
            else:
                name = tr("Player {letter}").format(letter=SEAT_LETTERS[seat])
                avatar = f"seat-{SEAT_LETTERS[seat].lower()}"
            names.append(name)
            avatars.append(avatar)
        return cls(tuple(names), tuple(avatars), viewer, player_name)

    @classmethod
    def at(cls, seated: Seated, player_name: str = "", viewer: int | None = None) -> Self:
        """As `of`, and the people of a shared table have the names and faces they had there."""
        viewer = seated.seat if viewer is None else viewer
        labels = cls.of(seated.players, player_name, viewer)
        names, avatars = [*labels.names], [*labels.avatars]
        for seat, name, portrait, _ in seated.people:
            names[seat] = name
            avatars[seat] = portrait if portrait in PORTRAITS else PORTRAITS[0]
        own_name = names[viewer] if seated.people else player_name
        return cls(tuple(names), tuple(avatars), viewer, own_name)

    @classmethod
    def lettered(cls, seats: int, viewer: int) -> Self:
        """For a game played elsewhere, where the others go by their letters in its text."""
        return cls.of((PERSON,) * seats, viewer=viewer)

    def with_portrait(self, portrait: str) -> Self:
        """With the portrait that the viewer has picked."""
        return self._replace(avatars=tuple(portrait if a == "you" else a for a in self.avatars))

    @property
    def you(self) -> int | None:
        """The seat that sentences call "you"."""
        return None if self.shared else self.viewer

    @property
    def people(self) -> list[int]:
        """The seats of those at the screen, who are known by their portraits."""
        return [seat for seat, avatar in enumerate(self.avatars) if avatar in PORTRAITS]

    @property
    def others(self) -> list[int]:
        """The other seats, in the order in which they follow the viewer."""
        seats = len(self.names)
        return [(self.viewer + step) % seats for step in range(1, seats)]

    def place(self, seat: int) -> int:
        """How many turns after the viewer `seat` moves. Tables are laid out by place."""
        return (seat - self.viewer) % len(self.names)
