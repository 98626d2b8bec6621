"""Where pasted or dropped text belongs."""

from core.sheet import looks_like_a_game
from desktop.records.codes.sealing import Format, formats_in, has_start_of_code
from desktop.shell import routes


def route_for(text: str) -> routes.Matches | routes.Dailies | routes.Study | None:
    """A chat's log may look like a game, and a game's `CUPS: 11345` like a broken code."""
    format, sound = next(iter(formats_in(text)), (None, False))
    if not (sound or has_start_of_code(text)) and looks_like_a_game(text):
        return routes.Study(text=text)
    if format is Format.CHALLENGE:
        return routes.Matches(pasted=text)
    return routes.Dailies(pasted=text) if format else None
