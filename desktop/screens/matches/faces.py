"""The portraits of those who play a match."""

from functools import partial

from desktop.records.matches import Entrant
from desktop.shell.protocol import Shell
from desktop.table.comparing import portrait_of
from desktop.ui import art, theme
from desktop.ui.painted import Drawing


def face_of(
    shell: Shell, entrant: Entrant | None, role: str, mood: art.Mood = art.Mood.CALM
) -> Drawing:
    """With nobody yet, a paper plane: the challenge is on its way."""
    if not entrant:
        return Drawing(role, partial(art.paint_icon, name="send", colour=theme.MUTED))
    return Drawing(role, partial(art.paint_avatar, who=portrait_of(shell, entrant), mood=mood))
