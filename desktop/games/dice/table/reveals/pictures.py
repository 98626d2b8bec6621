"""Small flat dice, for lists."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from core.dice import count_matching
from desktop.ui import art
from desktop.ui.art.canvas import box, saved

DIE, DIE_STEP = 18, 20
NOT_COUNTED = 0.45  # the opacity of a die that does not count


def paint_cup(
    painter: QPainter, left: float, y: float, cup: Sequence[int], face: int, wild: bool
) -> None:
    """Its dice from low to high. Those that count for `face` are lit."""
    for place, value in enumerate(sorted(cup)):
        with saved(painter):
            painter.setOpacity(1 if count_matching((value,), face, wild) else NOT_COUNTED)
            art.paint_face(painter, box(left + DIE / 2 + place * DIE_STEP, y, DIE), value)
