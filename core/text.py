"""Moves as people type them."""

import re
import unicodedata

from core.errors import IllegalMove, Reason

LONGEST_MOVE_TEXT = 256


def plain(text: str) -> str:
    """`text` in plain characters, with one space wherever it had spaces or commas."""
    return re.sub(r"[\s,、\ufeff\u200b]+", " ", unicodedata.normalize("NFKC", text)).strip()


def tidy(text: str) -> str:
    """A move's text, plain and in upper case."""
    if not isinstance(text, str) or len(text) > LONGEST_MOVE_TEXT:
        raise IllegalMove(Reason.NOT_A_MOVE)
    return plain(text).upper()
