"""The shortcuts that differ by system. On a Mac, F1 and F11 are media keys."""

import sys

from PySide6.QtGui import QKeySequence

HELP = QKeySequence.StandardKey.HelpContents
# Qt has no standard key for this on some Linux desktops.
FULL_SCREEN = QKeySequence.StandardKey.FullScreen if sys.platform == "darwin" else "F11"
