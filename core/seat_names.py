"""What people call the seats: letters, places round the table, roles, or their own names."""

import re
from enum import Enum, auto

from core.text import spellings

SEAT_LETTERS = "ABCDEF"


class Who(Enum):
    ME = auto()
    NEXT = auto()
    PREVIOUS = auto()
    OPPOSITE = auto()
    OPPONENT = auto()  # at a table of two
    LANDLORD = auto()
    FIRST_PEASANT = auto()  # who plays after the landlord
    SECOND_PEASANT = auto()
    PEASANT = auto()
    PARTNER = auto()


Seat = int | Who | str  # a letter's seat, a place or role, or a player's name in upper case

ROLES = frozenset({Who.LANDLORD, Who.FIRST_PEASANT, Who.SECOND_PEASANT, Who.PEASANT, Who.PARTNER})
_PEASANT = "PEASANT|FARMER|CAMPESINO|CAMPESINA|农民|農民"


def _numbered_peasant(*numbers: str) -> str:
    words = _PEASANT.split("|")
    return "|".join(f"{word}{gap}{n}" for word in words for gap in ("", " ") for n in numbers)


SEAT_WORDS = spellings(
    {
        Who.ME: "ME|I|MYSELF|YOU|YO|TU|我|自己|你",
        Who.NEXT: "NEXT|NEXT PLAYER|SIGUIENTE|EL SIGUIENTE|下家",
        Who.PREVIOUS: "PREVIOUS|PREV|PREVIOUS PLAYER|ANTERIOR|EL ANTERIOR|上家",
        Who.OPPOSITE: "OPPOSITE|ENFRENTE|对家|對家",
        Who.OPPONENT: "OPPONENT|RIVAL|OPONENTE|对手|對手|对方",
        Who.LANDLORD: "LANDLORD|THE LANDLORD|TERRATENIENTE|EL TERRATENIENTE|地主",
        Who.FIRST_PEASANT: f"{_numbered_peasant('1', '一', '甲')}|地主下家",
        Who.SECOND_PEASANT: f"{_numbered_peasant('2', '二', '乙')}|地主上家",
        Who.PEASANT: _PEASANT,
        Who.PARTNER: "PARTNER|MY PARTNER|COMPANERO|COMPANERA|MI COMPANERO|队友|隊友",
    }
)
_LETTER = re.compile(f"(?:PLAYER |JUGADOR |玩家 ?)?([{SEAT_LETTERS}])")


def seat_named(label: str) -> Seat:
    """`label` is tidied text."""
    if letter := _LETTER.fullmatch(label):
        return SEAT_LETTERS.index(letter[1])
    return SEAT_WORDS.get(label, label)
