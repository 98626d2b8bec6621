"""Moves as people type them."""

import re
import unicodedata

from core.errors import IllegalMove, Reason

LONGEST_MOVE_TEXT = 256


def tidy(text: str) -> str:
    """`text` in plain upper case, with one space wherever it had spaces or commas."""
    if not isinstance(text, str) or len(text) > LONGEST_MOVE_TEXT:
        raise IllegalMove(Reason.NOT_A_MOVE)
    plain = unicodedata.normalize("NFKC", text).upper()
    return re.sub(r"[\s,、\ufeff\u200b]+", " ", plain).strip()
