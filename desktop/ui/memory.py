"""Keeping memory use flat over many games."""

import ctypes
import sys

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QWidget

CACHED_WINDOWS = 3  # The pictures kept for reuse have so many times the window's pixels.
BYTES_A_PIXEL = 4


def fit_picture_cache(window: QWidget) -> None:
    pixels = window.width() * window.height() * window.devicePixelRatioF() ** 2
    QPixmapCache.setCacheLimit(round(CACHED_WINDOWS * BYTES_A_PIXEL * pixels / 1024))


def release_to_system() -> None:
    """Call after freeing much memory, which glibc would otherwise keep for reuse."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
