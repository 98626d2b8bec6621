"""The house rules of Dou Dizhu."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from core.options import Options


@dataclass(frozen=True)
class HouseRules(Options):
    """The options of a table. The defaults are the classic game."""

    bidding: Literal["points", "grab"] = "points"
    doubling: bool = False

    CHOICES: ClassVar[Mapping[str, Sequence[Any]]] = {
        "bidding": ("points", "grab"),
        "doubling": (False, True),
    }
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "classic": {},
        "grab-and-double": {"bidding": "grab", "doubling": True},
    }


CLASSIC = HouseRules()
