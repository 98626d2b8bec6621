"""Where pasted or dropped text belongs."""

from core.sheet import looks_like_a_game
from desktop.records.codes.sealing import Format, format_in
from desktop.shell import routes


def route_for(text: str) -> routes.Matches | routes.Dailies | routes.Study | None:
    """A chat's log may look like a game, and a game's `CUPS: 11345` like a broken code."""
    found = format_in(text, sound=True)
    if not found and looks_like_a_game(text):
        return routes.Study(text=text)
    match found or format_in(text, sound=False):
        case Format.CHALLENGE:
            return routes.Matches(pasted=text)
        case Format.RESULT:
            return routes.Dailies(pasted=text)
    return None
