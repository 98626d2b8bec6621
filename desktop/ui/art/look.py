"""What the player may choose of how a table looks. The first of each is the usual one."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from desktop.ui.theme import FELT, FELT_DARK, FELT_LIGHT

Shades: TypeAlias = tuple[str, ...]  # dark to light

PORTRAITS = ("you", "you-bob", "you-cap", "you-braid", "you-curls", "you-silver")
FELTS: dict[str, Shades] = {
    "baize": (FELT_DARK, FELT, FELT_LIGHT),
    "lagoon": ("#0A2238", "#123E63", "#1D5A88"),
    "claret": ("#2C0B14", "#561727", "#76233A"),
    "slate": ("#15191E", "#2C353E", "#44515C"),
    "plum": ("#1E1030", "#3B2159", "#553379"),
}
BACKS = ("coins", "waves", "serape", "peony", "clockwork")
# A cup is the leather one, dyed.
CUPS: dict[str, Shades] = {
    "leather": (),
    "porcelain": ("#0B1A48", "#24479A", "#C9D6EA", "#F4F7FB", *["#FFFFFF"] * 4),
    "bamboo": ("#241A06", "#7A6224", "#D2B765", "#F1E2A6", "#FFF8DA"),
    "lacquer": ("#0A0404", "#3A0A0A", "#C0231C", "#E8B04A", "#FFE9A8"),
    "jade": ("#04180F", "#17604A", "#5DBB94", "#C4EFD6", "#FFFFFF"),
}


class Look(NamedTuple):
    portrait: str = "you"
    felt: str = "baize"
    back: str = "coins"
    cup: str = "leather"


USUAL = Look()


def unused_portrait(used: Sequence[str]) -> str:
    """Or the least used, once all are taken."""
    return min(PORTRAITS, key=used.count)
