"""Reading the file that a game's text is in."""

import json
from pathlib import Path

from core.sheet import LONGEST_TEXT
from desktop.ui.i18n import tr

WIDEST_CHARACTER = 4  # bytes


class Unreadable(Exception):
    """Its argument says why, to the player."""


def text_of(file: Path) -> str:
    """A file that is too long is refused without being read whole."""
    try:
        if not file.is_file():
            raise Unreadable(tr("There is no file called {name}.").format(name=file.name))
        with file.open("rb") as opened:
            data = opened.read(WIDEST_CHARACTER * LONGEST_TEXT + 1)
    except OSError as error:
        raise Unreadable(tr("{name} could not be read.").format(name=file.name)) from error
    if len(data) > WIDEST_CHARACTER * LONGEST_TEXT:
        raise Unreadable(tr("{name} is too long to be one game.").format(name=file.name))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        text = tr("{name} is not UTF-8 text. Save it as UTF-8, or paste what it says.")
        raise Unreadable(text.format(name=file.name)) from error
