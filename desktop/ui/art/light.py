"""Glows, shadows and grain.

Soft things are painted small and stretched, which looks the same and is many times quicker.
"""

import random
from functools import cache, lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from desktop.ui.art.canvas import box, faded, grown, layer, rounded, saved

GLOW_PIXELS = 96
GLOW_STOPS = 12
HALO_STEPS = 12
HALO_PIXELS = 6  # across the soft edge
GRAIN_PIXELS = 160


def paint_glow(p: QPainter, rect: QRectF, colour: QColor) -> None:
    """An ellipse of light or shade, `colour` at its centre and nothing at its edge."""
    with saved(p):
        p.drawImage(rect, _glow(colour.rgba()))


@lru_cache(maxsize=32)
def _glow(rgba: int) -> QImage:
    gradient = QRadialGradient(0, 0, 1)
    for stop in range(GLOW_STOPS + 1):
        distance = stop / GLOW_STOPS
        gradient.setColorAt(distance, faded(QColor.fromRgba(rgba), (1 - distance**2) ** 2))
    area = box(0, 0, 2)
    with layer(area, GLOW_PIXELS / area.width()) as (image, p):
        p.fillRect(area, gradient)
    return image


def paint_shadow(p: QPainter, rect: QRectF, radius: float) -> None:
    """The shadow of a rounded panel. It reaches 12 units to the sides and 16 below."""
    paint_halo(p, rect.translated(0, 4), radius, 12, faded("black", 0.55))


def paint_halo(p: QPainter, rect: QRectF, radius: float, reach: float, colour: QColor) -> None:
    """A rounded rectangle of `colour` whose edge fades out over `reach` units."""
    with saved(p):
        image = _halo(rect.width(), rect.height(), radius, reach, colour.rgba())
        p.drawImage(grown(rect, reach), image)


@lru_cache(maxsize=16)
def _halo(width: float, height: float, radius: float, reach: float, rgba: int) -> QImage:
    rect = QRectF(0, 0, width, height)
    veil = faded(QColor.fromRgba(rgba), 1.3 / HALO_STEPS)
    with layer(grown(rect, reach), HALO_PIXELS / reach) as (image, p):
        for step in range(HALO_STEPS):
            # The translucent layers crowd together near the shape and thin out away from it.
            spread = reach * (1.3 * (step / HALO_STEPS) ** 2 - 0.25)
            p.fillPath(rounded(rect, radius, -spread), veil)
    return image


def grain(p: QPainter) -> QBrush:
    """The nap of felt or leather: one speck to a device pixel, which needs no resampling."""
    brush = QBrush(_specks())
    brush.setTransform(p.deviceTransform().inverted()[0])
    return brush


@cache
def _specks() -> QImage:
    noise = random.Random(0).randbytes(GRAIN_PIXELS**2)
    image = QImage(noise, GRAIN_PIXELS, GRAIN_PIXELS, QImage.Format.Format_Indexed8)
    dark = [QColor(0, 0, 0, shade // 7).rgba() for shade in range(128)]
    light = [QColor(255, 255, 255, shade // 20).rgba() for shade in range(128)]
    image.setColorTable(dark + light)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
