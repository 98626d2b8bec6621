"""The round portraits in assets/art/avatars, and their moods."""

import re
from enum import StrEnum, auto
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from desktop.ui.art.canvas import saved, source_of, square_in

_FACE = rb'(?s)(<g id="face"[^>]*>)(.*?)(?=</g>)'  # brows, eyes and mouth


class Mood(StrEnum):
    CALM = auto()  # the portrait's own face
    GLAD = auto()
    SLY = auto()
    SHOCKED = auto()
    SAD = auto()


def paint_avatar(p: QPainter, rect: QRectF, who: str, mood: Mood = Mood.CALM) -> None:
    with saved(p):
        _portrait(who, mood).render(p, square_in(rect))


@cache
def _portrait(who: str, mood: Mood) -> QSvgRenderer:
    """A mood's features go inside the portrait's own group, and so take the colour of its brows."""
    source = source_of(f"avatars/{who}")
    if mood is not Mood.CALM:
        [(_, features)] = re.findall(_FACE, source_of(f"avatars/moods/{mood}"))
        source = re.sub(_FACE, lambda face: face[1] + features, source)
    return QSvgRenderer(source)
