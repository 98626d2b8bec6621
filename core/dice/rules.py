"""The house rules of Liar's Dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeAlias

from core.dice.moves import DICE_PER_CUP, MOST_SEATS, SEATS
from core.options import Options

Ones: TypeAlias = Literal["wild", "biddable", "plain"]

POINTS_PER_PLACE = 100


@dataclass(frozen=True)
class HouseRules(Options):
    """The options of a table. The defaults are the classic game."""

    seats: int = SEATS
    dice: int = DICE_PER_CUP  # in each cup at the start
    ones: Ones = "wild"
    exact_call: bool = False  # calza
    one_die_round: bool = False  # palifico

    CHOICES: ClassVar[Mapping[str, Sequence[Any]]] = {
        "seats": range(2, MOST_SEATS + 1),
        "dice": range(1, DICE_PER_CUP + 1),
        "ones": ("wild", "biddable", "plain"),
        "exact_call": (False, True),
        "one_die_round": (False, True),
    }
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "classic": {},
        "perudo": {"ones": "biddable", "exact_call": True, "one_die_round": True},
        "quick": {"dice": 3},
    }

    def place_points(self, place: int) -> int:
        return POINTS_PER_PLACE * (self.seats - place)


CLASSIC = HouseRules()
