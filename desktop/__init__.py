"""The Qt Widgets app."""

__version__ = "1.0.0"
