"""Widgets, theme, art, formats and translation."""
