"""The portraits of those who play a match."""

from functools import partial

from desktop.records.matches import Entrant
from desktop.ui import art, theme
from desktop.ui.art.look import PORTRAITS
from desktop.ui.painted import Drawing


def face_of(entrant: Entrant | None, role: str, mood: art.Mood = art.Mood.CALM) -> Drawing:
    """With nobody yet, a paper plane: the challenge is on its way."""
    if not entrant:
        return Drawing(role, partial(art.paint_icon, name="airplane", colour=theme.MUTED))
    known = entrant.is_character or entrant.portrait in PORTRAITS  # a code may name any
    who = entrant.portrait if known else PORTRAITS[0]
    return Drawing(role, partial(art.paint_avatar, who=who, mood=mood))
