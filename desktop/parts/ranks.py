"""The ladder's ranks and the characters' occupations, which both games share."""

from typing import NamedTuple

from ai.cast import CAST
from desktop.ui.i18n import tr


class Habit(NamedTuple):
    """What a character's card says of its play."""

    title: str
    text: str  # what it does, and how to use that


def rank_title(rank: int) -> str:
    return (
        tr("Newcomer", "rank"),
        tr("Beginner", "rank"),
        tr("Apprentice", "rank"),
        tr("Regular", "rank"),
        tr("Contender", "rank"),
        tr("Challenger", "rank"),
        tr("Tactician", "rank"),
        tr("Veteran", "rank"),
        tr("Strategist", "rank"),
        tr("Ace", "rank"),
        tr("Virtuoso", "rank"),
        tr("Sage", "rank"),
        tr("Legend", "rank"),
    )[rank]


def rank_text(rank: int) -> str:
    text = tr("{title}, rank {rank} of {ranks}") if rank else "{title}"
    return text.format(title=rank_title(rank), rank=rank, ranks=len(CAST))


def occupation(who: str) -> str:
    return {
        "pip": tr("The errand boy"),
        "mei": tr("The student"),
        "tomas": tr("The fisherman"),
        "bao": tr("The cook"),
        "rosa": tr("The trader"),
        "jun": tr("The clerk"),
        "diego": tr("The rancher"),
        "amara": tr("The doctor"),
        "lan": tr("The singer"),
        "omar": tr("The clockmaker"),
        "wu": tr("The teacher"),
        "yun": tr("The Master"),
    }[who]
