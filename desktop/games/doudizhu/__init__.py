"""Dou Dizhu: its table, and its parts of the shared screens."""
