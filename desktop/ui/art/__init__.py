"""The pictures: SVG drawings from assets/art, composed and lit with QPainter.

Every function paints in the painter's logical units and leaves its state as it found it.
"""

from desktop.ui.art.cards import paint_card
from desktop.ui.art.dice import paint_cup, paint_die, paint_face
from desktop.ui.art.hero import paint_hero
from desktop.ui.art.icons import app_icon, icon, paint_icon
from desktop.ui.art.light import paint_glow, paint_shadow
from desktop.ui.art.portraits import Mood, paint_avatar
from desktop.ui.art.room import paint_felt, paint_room, paint_rosette, paint_table

__all__ = [
    "Mood",
    "app_icon",
    "icon",
    "paint_avatar",
    "paint_card",
    "paint_cup",
    "paint_die",
    "paint_face",
    "paint_felt",
    "paint_glow",
    "paint_hero",
    "paint_icon",
    "paint_room",
    "paint_rosette",
    "paint_shadow",
    "paint_table",
]
